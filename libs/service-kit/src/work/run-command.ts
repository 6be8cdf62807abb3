import type { Operation } from '@fairlead/contracts';
import type { Reply, Request } from '../bus/messages';
import { Problem } from '../problems/problem';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { Call } from './call';
import { IdempotencyKey } from './idempotency';
import { transact } from './transact';
import type { UnitOfWork } from './unit-of-work';

export interface CommandSteps<Prepared> {
  prepare?: (call: Call) => Promise<Prepared>;
  handle: (work: UnitOfWork, prepared: Prepared) => Promise<unknown>;
}

/** Prepares, then handles in one transaction. A repeat of an idempotency key gets the first answer. */
export async function runCommand<Prepared>(
  runtime: ServiceRuntime,
  operation: Operation,
  request: Request,
  steps: CommandSteps<Prepared>,
): Promise<unknown> {
  const key = request.idempotencyKey ? new IdempotencyKey(runtime.keys, operation, request) : undefined;

  async function run(): Promise<Reply> {
    // A preparing step may commit an intent, which a repeat must not do again.
    const first = steps.prepare && (await key?.firstReply(runtime.database.manager));
    if (first) return first;

    const prepared = (await steps.prepare?.(new Call(runtime, request))) as Prepared;
    return transact(runtime, request, operation.touches ?? [], (work) => {
      const handle = async (): Promise<Reply> => ({
        output: operation.output.parse(await steps.handle(work, prepared)),
      });
      return key ? key.replyOnce(work.db, handle) : handle();
    });
  }

  const reply = await run().catch((error: unknown) => {
    if (!key || !(error instanceof Problem) || error.status >= 500) throw error;
    return runtime.database.transaction((db) => key.replyOnce(db, () => ({ problem: error.toDocument() })));
  });
  if ('problem' in reply) throw Problem.from(reply.problem);
  return reply.output;
}
