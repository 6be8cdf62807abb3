import type { EventOf, Feed, ImportKind, Input, Operation, Output, Report } from '@fairlead/contracts';
import { MessagePattern, Payload } from '@nestjs/microservices';
import type { Listening } from '../events/listener';
import type { BatchOf, FileOf, ImportCounts } from '../imports/import-batch';
import type { StoredRows } from '../imports/stored-rows';
import type { Job } from '../jobs/job';
import type { Schedule } from '../jobs/scheduler';
import type { ReportSource } from '../reports/report-source';
import type { Call } from '../work/call';
import type { Intent } from '../work/intents';
import type { CommandOptions } from '../work/run-command';
import type { UnitOfWork } from '../work/unit-of-work';

/** What a decorated method is there for. */
export type HandlerMetadata =
  | {
      type: 'operation';
      operation: Operation;
      prepare?: (input: never, call: Call) => Promise<unknown>;
      options?: CommandOptions;
    }
  | { type: 'import'; kind: ImportKind; prepare?: (call: Call, file: never) => Promise<unknown> }
  | { type: 'export'; kind: ImportKind; operation: NonNullable<ImportKind['export']> }
  | { type: 'report'; report: Report }
  | { type: 'listener'; listening: Listening }
  | { type: 'job'; job: Job }
  | { type: 'schedule'; schedule: Schedule };

/** Accepts only a method of the given type, so that a wrong input or output is a compile error. */
type Decorates<Signature> = <Method extends Signature>(
  target: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

const MAX_ARGUMENTS = 3;

function decorate<Signature>(pattern: string, metadata: HandlerMetadata): Decorates<Signature> {
  return (target, key, descriptor) => {
    // The transport hands Nest a method's arguments as one list, to be spread again here.
    for (let index = 0; index < MAX_ARGUMENTS; index++) Payload(String(index))(target, key, index);
    MessagePattern(pattern, { metadata })(target, key, descriptor);
  };
}

type Settled<Prepared> = Prepared extends Intent<infer Memo> ? Memo : Prepared;
type ContextOf<Op extends Operation> = Op['kind'] extends 'command' | 'upload' ? UnitOfWork : Call;

/**
 * Marks an operation's handler. A command's handler runs in one transaction. What it needs from other services,
 * `prepare` asks for beforehand, and the answers arrive as its third argument. If `prepare` commits an `Intent`, the
 * handler runs once that is finished, and gets its memo.
 */
export function Handles<Op extends Operation, Prepared = undefined>(
  operation: Op,
  prepare?: (input: Input<NoInfer<Op>>, call: Call) => Promise<Prepared>,
  options?: CommandOptions,
): Decorates<
  (input: Input<Op>, context: ContextOf<Op>, prepared: Settled<Prepared>) => Promise<Output<Op>> | Output<Op>
> {
  return decorate(operation.subject, { type: 'operation', operation, prepare, options });
}

/** Marks the method that takes an import's rows, batch by batch. The template needs no handler. */
export function Imports<Kind extends ImportKind, Prepared = undefined>(
  kind: Kind,
  prepare?: (call: Call, file: FileOf<NoInfer<Kind>>) => Promise<Prepared>,
): Decorates<(batch: BatchOf<Kind>, work: UnitOfWork, prepared: Prepared) => Promise<ImportCounts>> {
  return decorate(kind.upload.subject, { type: 'import', kind, prepare });
}

/** Marks the method that gives what is stored of a kind of import, as the rows that would import it. */
export function Exports<Kind extends ImportKind>(kind: Kind): Decorates<(call: Call) => StoredRows<Kind>> {
  const operation = kind.export;
  if (!operation) throw new Error(`The contract of ${kind.name} has no exportedWith.`);
  return decorate(operation.subject, { type: 'export', kind, operation });
}

/** Marks the method that gives a report's rows and totals. A relative period reaches it as dates. */
export function Reports<Op extends Report>(
  report: Op,
): Decorates<(input: Input<Op>, call: Call) => Promise<ReportSource<Op>> | ReportSource<Op>> {
  return decorate(report.subject, { type: 'report', report });
}

/** Marks the method that applies another service's events, in batches and in order. */
export function Listens<Followed extends Feed>(
  listening: Listening<Followed>,
): Decorates<(events: EventOf<Followed>[], work: UnitOfWork) => Promise<void>> {
  return decorate(`listener.${listening.name}`, { type: 'listener', listening });
}

/** Marks the method that does a job, given the id that it was queued with. */
export function Runs(job: Job): Decorates<(id: string, call: Call) => Promise<void>> {
  return decorate(`job.${job.name}`, { type: 'job', job });
}

/** Marks a job that runs at an interval, once however many replicas there are. */
export function Scheduled(schedule: Schedule): Decorates<(call: Call) => Promise<void>> {
  return decorate(`schedule.${schedule.name}`, { type: 'schedule', schedule });
}
