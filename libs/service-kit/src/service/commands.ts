import type { Input, Operation } from '@fairlead/contracts';
import type { Request } from '../bus/messages';
import { withCustomSteps } from '../custom-fields/custom-commands';
import type { Job } from '../jobs/job';
import type { ServiceRuntime } from '../runtime/service-runtime';
import type { Call } from '../work/call';
import { intentsAwaiting, KeyTaken } from '../work/idempotency';
import { awaitedName, type KeptIntent } from '../work/intents';
import { type CommandOptions, CommandRun, type CommandSteps, recallCommand } from '../work/run-command';
import type { UnitOfWork } from '../work/unit-of-work';

/** A service's commands, by subject, so that a job or a recall can take up one that was interrupted. */
export class Commands {
  private readonly runs = new Map<string, (request: Request) => CommandRun<unknown>>();

  constructor(private readonly runtime: ServiceRuntime) {}

  add<Op extends Operation>(
    operation: Op,
    handle: (input: Input<Op>, work: UnitOfWork, prepared: unknown) => Promise<unknown>,
    prepare?: (input: never, call: Call) => Promise<unknown>,
    options?: CommandOptions,
  ): (request: Request) => Promise<unknown> {
    const stepsFor = (input: unknown): CommandSteps<unknown> => ({
      prepare: prepare && ((call): Promise<unknown> => prepare(input as never, call)),
      handle: (work, prepared) => handle(input as Input<Op>, work, prepared),
    });
    const runOf = (request: Request): CommandRun<unknown> =>
      new CommandRun(this.runtime, operation, request, {
        ...withCustomSteps(operation, request, stepsFor),
        ...options,
      });
    this.runs.set(operation.subject, runOf);
    return (request) => runOf(request).answer();
  }

  recall(operation: Operation, request: Request): Promise<unknown> {
    return recallCommand(this.runtime, operation, request, (kept) => this.runOf(kept).finish(kept.intent));
  }

  /** Runs a job, and then stores the answers of the commands whose intent it has finished. */
  async answerAfter(job: Job, id: string, run: () => Promise<unknown>): Promise<void> {
    const { database, keys } = this.runtime;
    const awaiting = job.answersCommands ? await intentsAwaiting(database.manager, keys, awaitedName(job, id)) : [];
    await run();
    for (const kept of awaiting) {
      await this.runOf(kept)
        .answerIntent(kept.intent)
        .catch((error: unknown) => {
          if (!(error instanceof KeyTaken)) throw error;
        });
    }
  }

  private runOf({ subject, request }: KeptIntent): CommandRun<unknown> {
    const runOf = this.runs.get(subject);
    if (!runOf) throw new Error(`This release has no command named ${subject}.`);
    return runOf(request);
  }
}
