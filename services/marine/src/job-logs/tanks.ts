import type { FuelDraft } from '@fairlead/contracts';
import { assertNotBelowEmpty, type FuelEntry, fuelEntryOf, tankAfter } from '@fairlead/rules';
import { clock, type Context, select, type UnitOfWork } from '@fairlead/service-kit';
import { MoreThan } from 'typeorm';
import { JobLogEntity } from './job-log.entity';

/** Yesterday's, unless that is missing or has no fuel. */
export function lastWithFuel({ db }: Context, assetId: string, date: string): Promise<JobLogEntity | null> {
  return db
    .createQueryBuilder(JobLogEntity, 'log')
    .where('log.asset_id = :assetId AND log.date < :date AND log.fuel IS NOT NULL', { assetId, date })
    .orderBy('log.date', 'DESC')
    .limit(1)
    .getOne();
}

/** A person's figures for the day, which can't leave the tanks below empty. */
export async function enterFuel(work: UnitOfWork, log: JobLogEntity, draft: FuelDraft | null): Promise<void> {
  const before = await lastWithFuel(work, log.assetId, log.date);
  // The office may have priced the opening, which the crew's form does not hold.
  const kept = { openingPrice: log.fuel?.openingPrice };
  const last = before?.fuel && before.tank && { date: before.date, ...before.fuel, ...before.tank };
  await setFuel(work, log, draft && fuelEntryOf({ ...kept, ...draft }, last, work.caller.company.baseCurrency));
  if (log.tank) assertNotBelowEmpty(log.tank);
}

/** Sets a log's fuel, and carries its close through the logs after it. */
export async function setFuel(work: UnitOfWork, log: JobLogEntity, fuel: FuelEntry | null): Promise<void> {
  const { assetId, date } = log;
  const before = (await lastWithFuel(work, assetId, date))?.tank ?? null;
  log.fuel = fuel;
  log.tank = fuel && tankAfter(before, fuel);

  const later = await select(work.db, JobLogEntity, { assetId, date: MoreThan(date) })
    .andWhere('record.fuel IS NOT NULL')
    .select('record.id', 'id')
    .addSelect('record.fuel', 'fuel')
    .orderBy('record.date')
    .getRawMany<{ id: string; fuel: FuelEntry }>();
  let tank = log.tank ?? before;
  const carried = later.map(({ id, fuel: entry }) => ({ id, tank: (tank = tankAfter(tank, entry)) }));
  await work.db.query(
    `UPDATE job_logs AS log SET tank = carried.tank, updated_at = $2
     FROM jsonb_to_recordset($1) AS carried (id uuid, tank jsonb)
     WHERE log.id = carried.id AND log.tank <> carried.tank`,
    [JSON.stringify(carried), clock.instant()],
  );
}
