import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { customKeyIn, importHistory, type ImportKind, reaches, serviceNames, type Task } from '@fairlead/contracts';
import { conflict, notFound, type Problem } from '@fairlead/rules';
import type { Request } from '../bus/messages';
import { restoreCustomValues } from '../custom-fields/undo-values';
import type { ReportProgress, Tasks } from '../jobs/tasks';
import { MasterEntity } from '../masters/master.entity';
import { codeOf } from '../problems/failures';
import { type EntityClass, lineClassOf, type RecordEntity } from '../records/record.entity';
import { snapshotOf } from '../records/snapshots';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import type { Call } from '../work/call';
import type { Context } from '../work/context';
import { runCommand } from '../work/run-command';
import type { UnitOfWork } from '../work/unit-of-work';
import { findUse, recordClassesOf } from './find-use';
import { seesAllImports } from './history';
import { changesOf, type ImportChange } from './import-changes';
import { takeTurn } from './take-turn';

const RECORDS_AT_ONCE = 500;
/** Few enough to fit one message. */
const IDS_A_REQUEST = 20_000;
const FOREIGN_KEY_VIOLATION = '23503';

type Undo = NonNullable<ImportKind['undo']>;
type Asked = Request<{ id: string }>;

function cannotUndo(code: string, cause: string): Problem {
  return conflict(code, `${cause}, so nothing was undone.`);
}

function assertUnused(usedBy: string | null): void {
  if (usedBy) throw cannotUndo('import-in-use', `${usedBy} has used a record of this import`);
}

/** Runs of changes to one table, in their order. */
function inBatches(changes: ImportChange[]): ImportChange[][] {
  const batches: ImportChange[][] = [];
  for (const change of changes) {
    const last = batches.at(-1);
    if (last?.[0]?.tableName === change.tableName && last.length < RECORDS_AT_ONCE) last.push(change);
    else batches.push([change]);
  }
  return batches;
}

/** A colleague's change to a field that the import left alone is kept, and hinders nothing. */
function isAsLeft(record: RecordEntity, { version, fields }: ImportChange, customValues: object): boolean {
  if (record.version === version) return true;
  const now: Record<string, unknown> = { ...snapshotOf(record), ...customValues };
  return (
    fields !== null && Object.entries(fields).every(([field, { to }]) => isDeepStrictEqual(now[field] ?? null, to))
  );
}

function restore(record: RecordEntity, fields: NonNullable<ImportChange['fields']>): void {
  const lineClass = lineClassOf(record);
  for (const [field, { from }] of Object.entries(fields)) {
    if (customKeyIn(field)) continue;
    const lines =
      field === 'lines' && lineClass && (from as object[]).map((line) => Object.assign(new lineClass(), line));
    Object.assign(record, { [field]: Array.isArray(lines) ? lines : from });
  }
}

/** Undoes an import of one kind as a task: it gives changed records their old values, and removes new ones. */
export class Undoer {
  constructor(
    private readonly runtime: ServiceRuntime,
    private readonly tasks: Tasks,
    private readonly kind: ImportKind,
    private readonly operation: Undo,
  ) {
    tasks.define(operation, async (request, call) => {
      const { id } = (request as Asked).input;
      await this.assertUnusedElsewhere(call, id);
      return (work, report) => this.undo(work, id, report);
    });
  }

  start(request: Asked): Promise<unknown> {
    const { id } = request.input;
    return runCommand(this.runtime, this.operation, request, {
      handle: async (work): Promise<Task> => {
        await work.lockName(`undoing of ${id}`);
        const { count, undoTaskId } = await this.undoable(work, id);
        if (undoTaskId) throw conflict('wrong-state', 'This import is being undone already.');
        const task = await this.tasks.add(work, randomUUID(), this.operation, request, count);
        await work.db.query('UPDATE imports SET undo_task_id = $2 WHERE id = $1', [id, task.id]);
        work.concernsUser(work.caller.id);
        return task;
      },
    });
  }

  private async undoable(
    { db, caller }: Context,
    id: string,
  ): Promise<{ since: string; count: number; undoTaskId: string | null }> {
    const [run] = await db.query<{ startedAt: Date; count: number; undoTaskId: string | null }[]>(
      `SELECT started_at AS "startedAt", (SELECT count(*)::int FROM import_changes WHERE import_id = run.id),
         (SELECT id FROM tasks WHERE id = undo_task_id AND status IN ('waiting', 'running')) AS "undoTaskId"
       FROM imports AS run WHERE id = $1 AND kind = $2 AND (caller_id = $3 OR $4)`,
      [id, this.kind.name, caller.id, seesAllImports(caller)],
    );
    if (!run) throw notFound();
    if (run.count === 0) throw conflict('nothing-to-undo', 'This import changed nothing, or has been undone.');
    return { ...run, since: run.startedAt.toISOString() };
  }

  /** What was done with a master since may rest on its new values, such as an item's unit. */
  private mustBeUnused({ db }: Context, changes: ImportChange[]): string[] {
    const classes = recordClassesOf(db);
    const isMaster = (tableName: string): boolean => classes.get(tableName)?.prototype instanceof MasterEntity;
    return changes.flatMap(({ recordId, tableName, fields }) => (!fields || isMaster(tableName) ? recordId : []));
  }

  private async assertUnusedElsewhere(call: Call, id: string): Promise<void> {
    const { since } = await this.undoable(call, id);
    const all = this.mustBeUnused(call, await changesOf(call, id));
    for (const service of serviceNames.filter((name) => name !== this.runtime.name)) {
      for (let done = 0; done < all.length; done += IDS_A_REQUEST) {
        const ids = all.slice(done, done + IDS_A_REQUEST);
        assertUnused((await call.ask(importHistory(service).findUse, { ids, since })).usedBy);
      }
    }
  }

  private async undo(work: UnitOfWork, id: string, report: ReportProgress): Promise<object> {
    await takeTurn(work, this.kind);
    const [{ since }, changes] = [await this.undoable(work, id), await changesOf(work, id)];
    const own = changes.map(({ recordId }) => recordId);
    assertUnused(await findUse(work, { ids: this.mustBeUnused(work, changes), since }, own));

    const [changed, added] = [changes.filter(({ fields }) => fields), changes.filter(({ fields }) => !fields)];
    let done = 0;
    // An old record may point at a new one until it is restored.
    for (const batch of [...inBatches(changed), ...inBatches(added)]) {
      await this.takeBack(work, batch).catch((error: unknown) => {
        if (codeOf(error) === FOREIGN_KEY_VIOLATION) assertUnused('Another record');
        throw error;
      });
      await report((done += batch.length));
    }

    await work.db.query('DELETE FROM import_changes WHERE import_id = $1', [id]);
    await work.db.query('UPDATE imports SET undone_at = $2 WHERE id = $1', [id, clock.instant()]);
    const counts = { removed: added.length, restored: changed.length };
    const facts = Object.entries(counts).map(([field, to]) => ({ field, to }));
    await work.note(
      { id, type: 'import', label: this.kind.title, divisionIds: work.caller.divisionIds },
      'undone',
      facts,
    );
    return counts;
  }

  private async takeBack(work: UnitOfWork, batch: ImportChange[]): Promise<void> {
    const byId = new Map(batch.map((change) => [change.recordId, change]));
    const entity = recordClassesOf(work.db).get(batch[0]?.tableName ?? '') as EntityClass<RecordEntity>;
    const [first, ...others] = await work.lockByIds(entity, [...byId.keys()]);
    if (!first) return;

    const records = [first, ...others];
    const customValuesOf = await restoreCustomValues(work, first.describe().type, batch);
    const asBefore: { id: string; fromVersion: number }[] = [];
    for (const record of records) {
      const change = byId.get(record.id) as ImportChange;
      if (!reaches(work.caller, record.describe()))
        throw cannotUndo('import-changed', 'One of its records is now out of your reach');
      if (!isAsLeft(record, change, customValuesOf(record.id)))
        throw cannotUndo('import-changed', `${record.describe().label} has been changed since`);
      if (record.version === change.version) asBefore.push({ id: record.id, fromVersion: change.fromVersion });
      if (change.fields) restore(record, change.fields);
    }
    if (!batch[0]?.fields) return work.remove(first, ...others);

    await work.saveAll(records);
    // A record that is again as an earlier import left it lets that one be undone next.
    await work.db.query(
      `UPDATE import_changes AS earlier SET version = record.version
       FROM json_to_recordset($1) AS restored (id uuid, "fromVersion" integer)
       JOIN ${batch[0].tableName} AS record USING (id)
       WHERE earlier.record_id = restored.id AND earlier.version = restored."fromVersion"`,
      [JSON.stringify(asBefore)],
    );
  }
}
