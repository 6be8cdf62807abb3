import { API_ROOT, type Operation, type Task } from '@fairlead/contracts';
import { notFound, unavailable } from '@fairlead/rules';
import type { Request } from '../bus/messages';
import { isOutage, toProblem } from '../problems/failures';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { Call } from '../work/call';
import type { Context } from '../work/context';
import { transact } from '../work/transact';
import type { UnitOfWork } from '../work/unit-of-work';
import type { Attempt, Job } from './job';

export type ReportProgress = (done: number) => Promise<void>;

/** Prepares a task outside its transaction, and returns what to run inside it. */
type Worker = (
  request: Request,
  call: Call,
  id: string,
) => Promise<(work: UnitOfWork, report: ReportProgress) => Promise<unknown>>;

interface TaskRow {
  subject: string;
  request: Request;
  total: number;
}

const UNFINISHED = `status IN ('waiting', 'running')`;
const MOST_RUNS = 7;

/** Its last try runs nothing, and only says that the task has failed, so one that ends its process is not left open. */
export const runTask: Job = { name: 'run-task', tries: MOST_RUNS + 1, longestPauseSeconds: 60, oneAtATime: true };

/** Work too long for one request. A task ends in the transaction that does it, so after a crash it starts again. */
export class Tasks {
  private readonly workers = new Map<string, { operation: Operation; worker: Worker }>();

  constructor(private readonly runtime: ServiceRuntime) {}

  define(operation: Operation, worker: Worker): void {
    this.workers.set(operation.subject, { operation, worker });
  }

  async add(work: UnitOfWork, id: string, { subject }: Operation, request: Request, total: number): Promise<Task> {
    const { files } = this.runtime;
    const { upload } = request;
    const kept = upload && { ...upload, key: await files.put('tasks', files.read(upload.key)) };
    await work.db.query(
      'INSERT INTO tasks (id, subject, caller_id, request, total, created_at) VALUES ($1, $2, $3, $4, $5, $6)',
      [id, subject, work.caller.id, JSON.stringify({ ...request, upload: kept }), total, clock.instant()],
    );
    await work.queue({ job: runTask, id });
    return this.get(work, id);
  }

  async get({ db, caller }: Context, id: string): Promise<Task> {
    const [task] = await db.query<Omit<Task, 'url'>[]>(
      'SELECT id, status, done, total, result, problem FROM tasks WHERE id = $1 AND caller_id = $2',
      [id, caller.id],
    );
    if (!task) throw notFound();
    return { ...task, url: `${API_ROOT}/services/${this.runtime.name}/tasks/${id}` };
  }

  /** Has `run` do the task, wherever that is, and keeps its refusal. Only an outage earns another try. */
  async see(
    id: string,
    { number }: Attempt,
    run: (request: Request, total: number) => Promise<unknown>,
  ): Promise<void> {
    const { database, files } = this.runtime;
    const [task] = await database.query<TaskRow[]>(`SELECT request, total FROM tasks WHERE id = $1 AND ${UNFINISHED}`, [
      id,
    ]);
    if (!task) return;

    const { requestId, upload } = task.request;
    try {
      if (number > MOST_RUNS) throw unavailable('interrupted', 'This was interrupted each time. Send it again.');
      await run({ requestId, upload, input: { id } }, task.total);
    } catch (error) {
      if (isOutage(error) && number < MOST_RUNS) throw error;
      await database.query(`UPDATE tasks SET status = 'failed', problem = $2 WHERE id = $1 AND ${UNFINISHED}`, [
        id,
        JSON.stringify(toProblem(error, requestId).toDocument()),
      ]);
    }
    if (upload) await files.remove(upload.key);
  }

  async run(id: string): Promise<void> {
    const { runtime } = this;
    const [{ subject, request }] = await runtime.database.query<[TaskRow]>(
      'SELECT subject, request FROM tasks WHERE id = $1',
      [id],
    );
    const defined = this.workers.get(subject);
    if (!defined) throw new Error(`This release has no task named ${subject}.`);

    const job = await defined.worker(request, new Call(runtime, request), id);
    await transact(runtime, request, defined.operation.touches ?? [], async (work) => {
      // Not a row lock, since progress is written to the row from outside this transaction.
      await work.lockName(`task ${id}`);
      const open = await work.db.query<unknown[]>(`SELECT FROM tasks WHERE id = $1 AND ${UNFINISHED}`, [id]);
      if (open.length === 0) return;

      const result = await job(work, async (done) => {
        await runtime.database.query(`UPDATE tasks SET status = 'running', done = $2 WHERE id = $1`, [id, done]);
      });
      await work.db.query(`UPDATE tasks SET status = 'done', done = total, result = $2 WHERE id = $1`, [
        id,
        JSON.stringify(result),
      ]);
    });
  }
}
