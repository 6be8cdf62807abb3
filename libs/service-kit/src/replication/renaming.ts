import { Any, type FindOptionsWhere } from 'typeorm';
import { select } from '../database/select';
import type { ActionOn, EntityClass, LineEntity, RecordEntity, WithLines } from '../records/record.entity';
import type { UnitOfWork } from '../work/unit-of-work';
import { copiedNames } from './copied-names';
import type { FollowUp } from './replicate';

const ACTION = 'followed-a-new-name';

/** The record's type must list the action. */
type Renamable<Entity extends RecordEntity> = EntityClass<Entity> &
  (typeof ACTION extends ActionOn<Entity> ? unknown : never);

interface NameField<Row> {
  /** The field that holds the other record's id. */
  by: keyof Row & string;
  /** The field that holds its name. */
  set: keyof Row & string;
}

function afterRenaming<Entity extends RecordEntity, Row extends object>(
  { by, set }: NameField<Row>,
  lock: (work: UnitOfWork, ids: string[]) => Promise<Entity[]>,
  rowsOf: (record: Entity) => Row[],
): FollowUp {
  return async (work, _ids, events) => {
    const ids = events
      .filter(({ record, changes }) => record.version > 1 && changes.some(({ field }) => field === 'name'))
      .map(({ record }) => record.id);
    if (ids.length === 0) return;

    const names = await copiedNames(work, ids);
    const records = await lock(work, ids);
    for (const row of records.flatMap(rowsOf)) {
      const copy = names.get(row[by] as string | null);
      if (copy) Object.assign(row, { [set]: copy.name });
    }
    await work.saveAll(records, ACTION as ActionOn<Entity>);
  };
}

/** For a replication of names: records that store such a name take the new one, each with an event. */
export function renameIn<Entity extends RecordEntity>(
  entity: Renamable<Entity>,
  { where, ...field }: NameField<NoInfer<Entity>> & { where?: FindOptionsWhere<NoInfer<Entity>> },
): FollowUp {
  return afterRenaming(
    field,
    (work, ids) => work.lockAll<Entity>(entity, { ...where, [field.by]: Any(ids) } as FindOptionsWhere<Entity>),
    (record) => [record],
  );
}

/** The same for a name that a document's lines store. */
export function renameInLines<Entity extends RecordEntity & WithLines, Line extends LineEntity>(
  entity: Renamable<Entity>,
  lineEntity: EntityClass<Line>,
  field: NameField<NoInfer<Line>>,
): FollowUp {
  const lock = async (work: UnitOfWork, ids: string[]): Promise<Entity[]> => {
    const lines = await select(work.db, lineEntity, `record.${field.by} = ANY(:ids)`, { ids }).getMany();
    const documentIds = lines.map(({ documentId }) => documentId);
    return work.lockByIds<Entity>(entity, documentIds);
  };
  return afterRenaming(field, lock, ({ lines }) => lines as Line[]);
}
