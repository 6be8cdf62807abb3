import { type FuelDraft, printedDay } from '@fairlead/contracts';
import { decimal, plain, toPrice } from '@fairlead/money';
import { type Context, printedFigure, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { MoreThan } from 'typeorm';
import { type FuelEntry, tankAfter } from './fuel';
import { JobLogEntity } from './job-log.entity';

const USUAL_DENSITY = '0.85';

/** Yesterday's, unless that is missing or has no fuel. */
export function lastWithFuel({ db }: Context, assetId: string, date: string): Promise<JobLogEntity | null> {
  return db
    .createQueryBuilder(JobLogEntity, 'log')
    .where('log.asset_id = :assetId AND log.date < :date AND log.fuel IS NOT NULL', { assetId, date })
    .orderBy('log.date', 'DESC')
    .limit(1)
    .getOne();
}

function entryOf(draft: FuelDraft, before: JobLogEntity | null, currency: string): FuelEntry {
  const { opening, openingPrice, received = '0', price, burnt = '0', delivered = '0', sounding } = draft;
  if (opening && before?.tank && !decimal(opening).equals(before.tank.closing)) {
    const close = `${printedFigure(before.tank.closing)} L, the close of ${printedDay(before.date)}`;
    throw refused('opening-differs', `Fuel opens at ${close}. Give a sounding to put it right.`, 'fuel.opening');
  }
  if (price && decimal(received).isZero()) {
    throw refused('nothing-received', 'No fuel was received. Give the litres, or leave the price empty.', 'fuel.price');
  }
  return {
    grade: draft.grade ?? before?.fuel?.grade ?? 'diesel',
    density: plain(draft.density ?? before?.fuel?.density ?? USUAL_DENSITY),
    opening: before?.tank?.closing ?? plain(opening ?? '0'),
    openingPrice: openingPrice ? toPrice(openingPrice, currency) : null,
    received: plain(received),
    price: price ? toPrice(price, currency) : null,
    burnt: plain(burnt),
    delivered: plain(delivered),
    sounding: sounding ? plain(sounding) : null,
  };
}

/** A person's figures for the day, which can't leave the tanks below empty. */
export async function enterFuel(work: UnitOfWork, log: JobLogEntity, draft: FuelDraft | null): Promise<void> {
  const before = await lastWithFuel(work, log.assetId, log.date);
  // The office may have priced the opening, which the crew's form does not hold.
  const kept = { openingPrice: log.fuel?.openingPrice };
  await setFuel(work, log, draft && entryOf({ ...kept, ...draft }, before, work.caller.company.baseCurrency));
  if (!log.tank || !decimal(log.tank.closing).isNegative()) return;
  const figures = `Fuel opens at ${printedFigure(log.tank.opening)} L, and would close at ${printedFigure(log.tank.closing)} L`;
  throw refused('fuel-below-empty', `${figures}. Check the figures, or give a sounding.`, 'fuel.burnt');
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
    `UPDATE job_logs AS log SET tank = carried.tank FROM jsonb_to_recordset($1) AS carried (id uuid, tank jsonb)
     WHERE log.id = carried.id AND log.tank <> carried.tank`,
    [JSON.stringify(carried)],
  );
}
