import { randomUUID } from 'node:crypto';
import {
  housekeeping,
  importHistory,
  type Input,
  type Operation,
  operations,
  serviceOf,
  takesUpdatedSince,
} from '@fairlead/contracts';
import type { Request } from '../bus/messages';
import { showCustomValues } from '../custom-fields/custom-answers';
import { withCustomFilters } from '../custom-fields/custom-lists';
import { Listener } from '../events/listener';
import { noteExport } from '../events/note-export';
import { eventsSubject, type EventsWanted } from '../events/outbox';
import { listParked, retryParked } from '../events/parked-events';
import { type HeavyThread, isLongSheet, laneFor, LIGHT_TASK_RECORDS } from '../heavy/heavy-work';
import { findUse } from '../imports/find-use';
import { errorsOfImport, listImports, refusedRowsOfImport } from '../imports/history';
import { Importer, type ImportSteps } from '../imports/importer';
import { exportStored } from '../imports/stored-rows';
import { Undoer } from '../imports/undoer';
import { listFailedJobs, retryJobs } from '../jobs/failed-jobs';
import type { JobRunner } from '../jobs/job-runner';
import { type Schedule, Scheduler } from '../jobs/scheduler';
import { runTask, Tasks } from '../jobs/tasks';
import { answerList } from '../lists/updated-since';
import { sendQueuedMail } from '../mail/mail-sender';
import { sendMail } from '../mail/queue-mail';
import { toProblem } from '../problems/failures';
import { Reporter } from '../reports/reporter';
import type { BackgroundLoop } from '../runtime/background-loop';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { exportTables } from '../sheets/export-tables';
import { noteAnswer } from '../watching/requests';
import { Call } from '../work/call';
import { assertAccess } from './access';
import { Commands } from './commands';
import type { HandlerMetadata } from './decorators';
import { tidyUp } from './tidy-up';

/** What the heavy thread is asked for in order to do a task. NATS does not carry it. */
const TASK_SUBJECT = 'task';

export type Method = (...parameters: unknown[]) => Promise<unknown>;
type Answer = (request: Request) => Promise<unknown>;

/** What the services of one thread share. With no heavy thread, they do their heavy work themselves. */
export interface Host {
  jobs: JobRunner;
  heavyThread?: HeavyThread;
}

/** Connects a service's decorated methods to the requests, events and jobs that are meant for them. */
export class Dispatcher {
  private readonly answers = new Map<string, { operation: Operation; answer: Answer }>();
  private readonly commands: Commands;
  private readonly scheduler: Scheduler;
  private readonly tasks: Tasks;
  private readonly reporter: Reporter;

  constructor(
    private readonly runtime: ServiceRuntime,
    private readonly host?: Host,
  ) {
    this.commands = new Commands(runtime);
    this.scheduler = new Scheduler(runtime);
    this.tasks = new Tasks(runtime);
    this.reporter = new Reporter(runtime);
    this.addHousekeeping();
  }

  add(metadata: HandlerMetadata, method: Method): void {
    switch (metadata.type) {
      case 'operation':
        return this.addOperation(metadata, method);
      case 'import':
        return this.addImport(metadata, method);
      case 'export':
        return this.answer(metadata.operation, (request) => exportStored(this.runtime, metadata.kind, request, method));
      case 'report':
        return this.answer(metadata.report, (request) => this.reporter.answer(metadata.report, method, request));
      case 'listener':
        this.runtime.listeners.set(metadata.listening.name, new Listener(this.runtime, metadata.listening, method));
        return;
      case 'job':
        return this.runtime.addJob(metadata.job, (id, call) => method(id, call));
      case 'schedule':
        return this.addSchedule(metadata.schedule, method);
    }
  }

  async start(): Promise<void> {
    const { runtime } = this;
    const { name, bus, outbox } = runtime;
    const unhandled = operations.find((each) => serviceOf(each) === name && !this.answers.has(each.subject));
    if (unhandled) throw new Error(`${unhandled.subject} has no handler.`);

    for (const { job, run } of runtime.jobs.values()) {
      this.host?.jobs.add(name, job, (id, attempt) =>
        this.commands.answerAfter(job, id, () => run(id, new Call(runtime, { requestId: randomUUID() }), attempt)),
      );
    }
    for (const { operation } of this.answers.values()) {
      bus.serve(operation.subject, (request) => this.watch(operation, request));
    }
    bus.serve(eventsSubject(name), ({ input }) => outbox.read(input as EventsWanted));
    await bus.flush();
    this.loops().forEach((loop) => loop.start());
  }

  async stop(): Promise<void> {
    await this.runtime.bus.drain();
    await Promise.all(this.loops().map((loop) => loop.stop()));
  }

  /** Answers on this thread, however heavy the request is. */
  async answerHere(subject: string, request: Request): Promise<unknown> {
    if (subject === TASK_SUBJECT) return this.tasks.run((request.input as { id: string }).id);
    return this.answers.get(subject)?.answer(request);
  }

  private async answerApart(subject: string, request: Request): Promise<unknown> {
    const heavyThread = this.host?.heavyThread;
    if (!heavyThread) return this.answerHere(subject, request);
    // That thread has no relay of its own.
    return heavyThread.answer(this.runtime.name, subject, request).finally(() => this.runtime.outbox.noteCommit());
  }

  private async watch(operation: Operation, request: Request): Promise<unknown> {
    const { requestId, caller } = request;
    const { subject } = operation;
    const start = performance.now();
    let status = 200;
    try {
      const lane = laneFor(operation, request);
      return await (lane?.inTurn(() => this.answerApart(subject, request)) ?? this.answerHere(subject, request));
    } catch (error) {
      const problem = toProblem(error, requestId);
      status = problem.status;
      throw problem;
    } finally {
      const ms = performance.now() - start;
      noteAnswer(
        { part: this.runtime.name, operation: subject, requestId, callerId: caller?.id, status, ms },
        operation,
      );
    }
  }

  private loops(): BackgroundLoop[] {
    return [this.runtime.outbox.relay, ...[this.scheduler, ...this.runtime.listeners.values()].map(({ loop }) => loop)];
  }

  private answer<Op extends Operation>(operation: Op, answer: (request: Request<Input<Op>>) => Promise<unknown>): void {
    if (this.answers.has(operation.subject)) throw new Error(`${operation.subject} has two handlers.`);
    this.answers.set(operation.subject, {
      operation,
      answer: (request) => {
        assertAccess(operation, request.caller);
        if (request.recall) return this.commands.recall(operation, request);
        const handle = answer as Answer;
        return takesUpdatedSince(operation)
          ? answerList(this.runtime.database.manager, operation, request, handle)
          : handle(request);
      },
    });
  }

  private addOperation({ operation, prepare, options }: HandlerMetadata & { type: 'operation' }, method: Method): void {
    if (operation.kind === 'command' || operation.kind === 'upload') {
      return this.answer(operation, this.commands.add(operation, method, prepare, options));
    }
    this.answer(operation, async (asked) => {
      const request = withCustomFilters(operation, asked);
      const call = new Call(this.runtime, request, request.rowsOnly);
      // Parsing drops each field that the contract doesn't name, so an entity's other columns can't leak.
      const output = operation.output.parse(await method(request.input, call));
      if (request.exportsAs) await noteExport(call, operation, asked);
      return showCustomValues(call, operation, output);
    });
  }

  private addImport({ kind, prepare }: HandlerMetadata & { type: 'import' }, method: Method): void {
    const importer = new Importer(this.runtime, this.tasks, kind, { prepare, handle: method as ImportSteps['handle'] });
    this.answer(kind.upload, (request) => importer.upload(request));
    this.answer(kind.match, (request) => importer.matchColumns(request));
    this.answer(kind.template, (request) => importer.template(request));
    if (!kind.undo) return;
    const undoer = new Undoer(this.runtime, this.tasks, kind, kind.undo);
    this.answer(kind.undo, (request) => undoer.start(request));
  }

  private addSchedule(schedule: Schedule, run: (call: Call) => Promise<unknown>): void {
    this.runtime.addJob(this.scheduler.add(schedule), (_id, call) => run(call));
  }

  private addHousekeeping(): void {
    const { runtime, commands } = this;
    const own = housekeeping(runtime.name);
    const imports = importHistory(runtime.name);

    this.answer(imports.list, (request) => listImports(new Call(runtime, request), request.input));
    this.answer(imports.errors, (request) => errorsOfImport(runtime, new Call(runtime, request), request.input));
    this.answer(imports.rowsToMend, (request) =>
      refusedRowsOfImport(runtime, new Call(runtime, request), request.input.id),
    );
    this.answer(imports.findUse, async (request) => ({
      usedBy: await findUse(new Call(runtime, request), request.input),
    }));
    this.answer(own.state, async (request) => {
      const call = new Call(runtime, request);
      return own.state.output.parse({ ...(await listParked(call)), ...(await listFailedJobs(call)) });
    });
    this.answer(own.exportTables, () => exportTables(runtime.database, runtime.files, runtime.workingTables));
    this.answer(own.task, (request) => this.tasks.get(new Call(runtime, request), request.input.id));
    this.answer(
      own.retryParked,
      commands.add(own.retryParked, ({ id }, work) => retryParked(work, id, runtime.listeners).then(() => ({}))),
    );
    this.answer(
      own.retryJobs,
      commands.add(own.retryJobs, ({ id }, work) => retryJobs(work, id)),
    );

    runtime.addJob(sendMail, sendQueuedMail);
    runtime.addJob(runTask, (id, _call, attempt) =>
      this.tasks.see(id, attempt, (request, total) =>
        (request.upload ? isLongSheet(request.upload) : total > LIGHT_TASK_RECORDS)
          ? this.answerApart(TASK_SUBJECT, request)
          : this.answerHere(TASK_SUBJECT, request),
      ),
    );
    this.addSchedule({ name: 'tidy-up', every: { hours: 1 } }, () => tidyUp(runtime));
  }
}
