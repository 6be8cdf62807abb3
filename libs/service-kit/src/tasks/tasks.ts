import { API_ROOT, type Operation, type Task } from '@fairlead/contracts';
import type { Request } from '../bus/messages';
import { isOutage, toProblem } from '../problems/failures';
import { notFound } from '../problems/problem';
import { BackgroundLoop } from '../runtime/background-loop';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { Call } from '../work/call';
import type { Context } from '../work/context';
import { transact } from '../work/transact';
import type { UnitOfWork } from '../work/unit-of-work';

export type ReportProgress = (done: number) => Promise<void>;

/** Prepares a task outside its transaction, and returns what to run inside it. */
type Worker = (
  request: Request,
  call: Call,
  id: string,
) => Promise<(work: UnitOfWork, report: ReportProgress) => Promise<unknown>>;

interface TaskRow {
  id: string;
  subject: string;
  request: Request;
}

const UNFINISHED = `status IN ('waiting', 'running')`;

/** Work too long for one request. A task ends in the transaction that does it, so after a crash it starts again. */
export class Tasks {
  readonly loop = new BackgroundLoop('The task runner', 1000, () => this.runUnfinished());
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

  private async runUnfinished(): Promise<boolean> {
    const unfinished = await this.runtime.database.query<TaskRow[]>(
      `SELECT id, subject, request FROM tasks WHERE ${UNFINISHED} ORDER BY created_at LIMIT 10`,
    );
    for (const task of unfinished) {
      try {
        await this.run(task);
      } catch (error) {
        if (isOutage(error)) throw error;
        await this.runtime.database.query(
          `UPDATE tasks SET status = 'failed', problem = $2 WHERE id = $1 AND ${UNFINISHED}`,
          [task.id, JSON.stringify(toProblem(error, task.request.requestId).toDocument())],
        );
      }
      if (task.request.upload) await this.runtime.files.remove(task.request.upload.key);
    }
    return false;
  }

  private async run({ id, subject, request }: TaskRow): Promise<void> {
    const defined = this.workers.get(subject);
    if (!defined) throw new Error(`This release has no task named ${subject}.`);

    const { runtime } = this;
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
