import { setTimeout as sleep } from 'node:timers/promises';
import type { Operation, Tag } from '@fairlead/contracts';
import { conflict, Problem, unavailable } from '@fairlead/rules';
import type { Reply, Request } from '../bus/messages';
import { holdWrites } from '../database/held-writes';
import { isOutage } from '../problems/failures';
import { log } from '../runtime/log';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { Call } from './call';
import { IdempotencyKey, isKeyKnown, KeyTaken } from './idempotency';
import { Intent, type KeptIntent } from './intents';
import { transact } from './transact';
import type { UnitOfWork } from './unit-of-work';

/** A repeat waits this long for the first answer, and gives up before the gateway does. */
const WAIT_MS = 8000;
const LOOK_EVERY_MS = 40;

export interface CommandOptions {
  /**
   * For a busy command. Its saves are held back, and written in one statement with its key and its answer. So a repeat
   * runs it again before it is undone and given the first answer. Neither of its steps may change anything outside its
   * transaction, and it can't catch a constraint that a save breaks.
   */
  writesAtCommit?: boolean;
}

export interface CommandSteps<Prepared> extends CommandOptions {
  prepare?: (call: Call) => Promise<Prepared | Intent>;
  handle: (work: UnitOfWork, prepared: Prepared) => Promise<unknown>;
}

/** A preparing step's own transaction claims the key too, so that a repeat never meets half of the first try's work. */
class KeyedCall extends Call {
  /** Whether it may have left the key held. */
  hasCommitted = false;

  constructor(
    runtime: ServiceRuntime,
    private readonly subject: string,
    private readonly request: Request,
    private readonly key?: IdempotencyKey,
  ) {
    super(runtime, request);
  }

  override commit<Result>(touches: readonly Tag[], job: (work: UnitOfWork) => Promise<Result>): Promise<Result> {
    const { key, subject, request } = this;
    return super.commit(touches, async (work) => {
      await key?.claim(work.db);
      this.hasCommitted = true;
      const result = await job(work);
      if (result instanceof Intent) await key?.keepIntent(work.db, { subject, request, intent: result as Intent });
      return result;
    });
  }
}

/** One request's way through a command: it prepares, has any intent finished, and is handled in one transaction. */
export class CommandRun<Prepared> {
  private readonly key: IdempotencyKey | undefined;
  private hasTried = false;

  constructor(
    private readonly runtime: ServiceRuntime,
    private readonly operation: Operation,
    private readonly request: Request,
    private readonly steps: CommandSteps<Prepared>,
  ) {
    this.key = request.idempotencyKey ? new IdempotencyKey(runtime.keys, operation, request) : undefined;
  }

  /** A repeat of an idempotency key gets the first answer, or takes up the first try's intent. */
  async answer(): Promise<unknown> {
    const { runtime, key } = this;
    const reply = await (key
      ? firstReply(runtime, key, (kept) => (kept ? this.finish(kept.intent) : this.begin()))
      : this.begin());
    if ('problem' in reply) throw Problem.from(reply.problem);
    return reply.output;
  }

  async finish(intent: Intent): Promise<Reply> {
    const { runtime, request } = this;
    try {
      await runtime.runJobNow(intent.job, intent.memo.id, new Call(runtime, request));
    } catch (error) {
      if (!isOutage(error)) throw error;
      const cause =
        error instanceof Problem ? error.message.replace(/ Try again.*/, '') : 'Something is not answering.';
      const detail = `${cause} Your request is kept, and will be finished when it is back.`;
      if (!intent.standsAlone) throw unavailable('service-away', detail);
    }
    return this.answerIntent(intent);
  }

  answerIntent({ memo }: Intent): Promise<Reply> {
    return this.keepingRefusals(() => this.handle(memo as Prepared, true), true);
  }

  private async begin(): Promise<Reply> {
    const { runtime, operation, request, steps, key } = this;
    // A key that is in the way and has no answer is a lapsed one, which only a claim takes over.
    if (steps.writesAtCommit && !this.hasTried) return this.tryWithoutClaim();
    // Preparing takes time and may be counted, as a sign-in is, so a plain repeat is spared it.
    if (steps.prepare && (await key?.lookUp(runtime.database.manager))) throw new KeyTaken();

    const call = new KeyedCall(runtime, operation.subject, request, key);
    const begun = await this.keepingRefusals(async () => {
      const prepared = await steps.prepare?.(call);
      return prepared instanceof Intent ? prepared : this.handle(prepared as Prepared, false);
    }, false).catch(async (error: unknown) => {
      if (call.hasCommitted) {
        await key
          ?.letGo(runtime.database.manager)
          .catch((failure: unknown) => log.debug({ err: failure }, 'A key stays held until its time has passed'));
      }
      throw error;
    });
    return begun instanceof Intent ? this.finish(begun) : begun;
  }

  private async tryWithoutClaim(): Promise<Reply> {
    const { runtime, operation, request, steps, key } = this;
    this.hasTried = true;
    try {
      return await this.keepingRefusals(async () => {
        const prepared = (await steps.prepare?.(new Call(runtime, request))) as Prepared;
        return transact(runtime, request, operation.touches ?? [], async (work) => {
          holdWrites(work.db);
          const reply = await this.replyOf(work, prepared);
          await key?.keepFirstReply(work.db, reply);
          return reply;
        });
      }, false);
    } catch (error) {
      // A repeat gets the first answer, even if it could not have been carried out now.
      throw isKeyKnown(error) || (await key?.lookUp(runtime.database.manager)) ? new KeyTaken() : error;
    }
  }

  private handle(prepared: Prepared, endsIntent: boolean): Promise<Reply> {
    const { runtime, operation, request, key } = this;
    return transact(runtime, request, operation.touches ?? [], (work) => {
      const handle = (): Promise<Reply> => this.replyOf(work, prepared);
      return key ? key.replyOnce(work.db, handle, { endsIntent }) : handle();
    });
  }

  private async replyOf(work: UnitOfWork, prepared: Prepared): Promise<Reply> {
    return { output: this.operation.output.parse(await this.steps.handle(work, prepared)) };
  }

  private async keepingRefusals<Result>(job: () => Promise<Result>, endsIntent: boolean): Promise<Result | Reply> {
    try {
      return await job();
    } catch (error) {
      if (!this.key || !(error instanceof Problem) || error.status >= 500) throw error;
      return keepRefusal(this.runtime, this.key, error, endsIntent);
    }
  }
}

/** Prepares, then handles in one transaction. */
export function runCommand<Prepared>(
  runtime: ServiceRuntime,
  operation: Operation,
  request: Request,
  steps: CommandSteps<Prepared>,
): Promise<unknown> {
  return new CommandRun(runtime, operation, request, steps).answer();
}

/** Answers as the command under a key was answered. If it was not carried out, then it never will be under that key. */
export async function recallCommand(
  runtime: ServiceRuntime,
  operation: Operation,
  request: Request,
  finish: (kept: KeptIntent) => Promise<Reply>,
): Promise<unknown> {
  const key = new IdempotencyKey(runtime.keys, operation, request);
  const notDone = conflict('not-done', 'That request was not carried out. Send it again under a new key.');
  const reply = await firstReply(runtime, key, (kept) => (kept ? finish(kept) : keepRefusal(runtime, key, notDone)));
  if ('problem' in reply) throw notDone;
  return reply.output;
}

function keepRefusal(
  { database }: ServiceRuntime,
  key: IdempotencyKey,
  refusal: Problem,
  endsIntent = false,
): Promise<Reply> {
  return database.transaction((db) => key.replyOnce(db, () => ({ problem: refusal.toDocument() }), { endsIntent }));
}

/** Makes the key's answer, or else waits for that of the request which has the key. */
async function firstReply(
  runtime: ServiceRuntime,
  key: IdempotencyKey,
  make: (kept?: KeptIntent) => Promise<Reply>,
): Promise<Reply> {
  const giveUpAt = performance.now() + WAIT_MS;
  let kept: KeptIntent | 'held' | undefined;
  do {
    if (kept === 'held') await sleep(LOOK_EVERY_MS);
    else {
      try {
        return await make(kept);
      } catch (error) {
        if (!(error instanceof KeyTaken)) throw error;
      }
    }
    const found = await key.lookUp(runtime.database.manager);
    if (typeof found === 'object' && !('intent' in found)) return found;
    kept = found;
  } while (performance.now() < giveUpAt);
  throw unavailable('still-working', 'The first try of this is still being worked on. Try again shortly.');
}
