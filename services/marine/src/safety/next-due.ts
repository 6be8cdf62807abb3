import { type EntityClass, type RecordEntity, select, type UnitOfWork } from '@fairlead/service-kit';

/** One of a series, such as a vessel's fire drills. The latest of them carries the date of the next to the calendar. */
type Recurring = RecordEntity & { nextDueOn: string | null };

interface Series<Entity> {
  /** The fields that its records share. */
  shared: Record<string, string | null>;
  /** The condition that one must meet in order to count, and the column of its day. */
  counts: string;
  day: string;
  nextAfter: (latest: Entity) => string | null;
}

/** Moves the date of the next onto whichever record of a series is now its latest. */
export async function settleNextDue<Entity extends Recurring>(
  work: UnitOfWork,
  entity: EntityClass<Entity>,
  { shared, counts, day, nextAfter }: Series<Entity>,
): Promise<void> {
  const inSeries = Object.entries(shared)
    .map(([field, value]) => `record.${field} ${value === null ? 'IS NULL' : `= :${field}`}`)
    .join(' AND ');
  await work.lockEach(`next ${entity.name}`, [shared.vesselId ?? 'office']);
  const latest = await select(work.db, entity, `${inSeries} AND ${counts}`, shared)
    .orderBy(day, 'DESC')
    .addOrderBy('record.id', 'DESC')
    .limit(1)
    .getOne();
  const concerned = `${inSeries} AND (record.next_due_on IS NOT NULL OR record.id = :latestId)`;
  const records = await work.lockAll(entity, concerned, { ...shared, latestId: latest?.id ?? null });
  for (const record of records) record.nextDueOn = record.id === latest?.id ? nextAfter(record) : null;
  await work.saveAll(records);
}
