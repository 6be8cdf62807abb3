import { isDeepStrictEqual } from 'node:util';
import { everyInWords, type PmScheduleDraft } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { firstDateAfter, nthDate } from '@fairlead/rules';
import { assign, daysBetween, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { MeterEntity } from '../meters/meter.entity';
import type { AssetEntity } from '../register/asset.entity';
import type { ScheduleEntity } from './schedule.entity';

const CALENDAR_FIELDS = ['mode', 'every', 'startOn', 'lastDoneOn'] as const;
const METER_FIELDS = ['meterId', 'meterInterval', 'lastDoneReading'] as const;

export type Timing = Partial<
  Pick<PmScheduleDraft, (typeof CALENDAR_FIELDS | typeof METER_FIELDS)[number] | 'leadDays' | 'leadReading'>
>;

function planDates(schedule: ScheduleEntity, today: string): void {
  const { mode, every, startOn, lastDoneOn } = schedule;
  if (!every) {
    assign(schedule, { anchorOn: null, nextDueOn: null });
  } else if (startOn && startOn > (lastDoneOn ?? '')) {
    assign(schedule, { anchorOn: startOn, nextDueOn: startOn });
  } else if (startOn && lastDoneOn && mode === 'fixed') {
    assign(schedule, { anchorOn: startOn, nextDueOn: firstDateAfter(startOn, every, lastDoneOn) });
  } else {
    const anchorOn = lastDoneOn ?? schedule.anchorOn ?? today;
    assign(schedule, { anchorOn, nextDueOn: nthDate(anchorOn, every, 1) });
  }
}

function planReadings(schedule: ScheduleEntity, before: Timing & { nextDueReading: string | null }): void {
  const { meterId, meterInterval, meterLifetime, lastDoneReading } = schedule;
  const countedSoFar =
    before.meterId === meterId && before.nextDueReading && before.meterInterval
      ? decimal(before.nextDueReading).minus(before.meterInterval)
      : undefined;
  const from = lastDoneReading ?? countedSoFar ?? meterLifetime ?? '0';
  schedule.nextDueReading = meterInterval && plain(decimal(from).plus(meterInterval));
}

function assertPlannable(schedule: ScheduleEntity, today: string): void {
  const { every, leadDays, meterId, meterInterval, leadReading, lastDoneOn } = schedule;
  if ((meterId === null) !== (meterInterval === null)) {
    throw refused('meter-and-interval', 'Give both a meter and its interval.', meterId ? 'meterInterval' : 'meterId');
  }
  if (!every && !meterId) throw refused('no-interval', 'Give a period, a meter interval, or both.', 'every');
  if (lastDoneOn && lastDoneOn > today) throw refused('future-date', `${lastDoneOn} is in the future.`, 'lastDoneOn');

  const remedy = 'or the next work would be raised as this is completed.';
  if (every && leadDays >= daysBetween(today, nthDate(today, every, 1))) {
    throw refused('lead-too-long', `The lead must be shorter than the ${everyInWords(every)}, ${remedy}`, 'leadDays');
  }
  if (meterInterval && decimal(leadReading).gte(meterInterval)) {
    throw refused('lead-too-long', `The lead must be less than ${meterInterval}, ${remedy}`, 'leadReading');
  }
}

/** A meter that was never read has no total to go by. */
async function assertReached({ db }: UnitOfWork, { meterId, lastDoneReading }: ScheduleEntity): Promise<void> {
  if (meterId === null || lastDoneReading === null) return;
  const { label, lifetime, unit, readAt } = await select(db, MeterEntity, { id: meterId }).getOneOrFail();
  if (readAt === null || decimal(lastDoneReading).lte(lifetime)) return;
  const detail = `${label} stands at ${lifetime} ${unit} in all. Give no more than that, or read the meter first.`;
  throw refused('above-the-meter', detail, 'lastDoneReading');
}

async function takeMeter(work: UnitOfWork, schedule: ScheduleEntity, asset: AssetEntity): Promise<void> {
  const meter =
    schedule.meterId === null ? null : await select(work.db, MeterEntity, { id: schedule.meterId }).getOne();
  if (schedule.meterId && !(meter?.active && asset.lineage.includes(meter.assetId))) {
    throw refused('unknown-meter', `Choose a meter in use on ${asset.label}, or on what it is part of.`, 'meterId');
  }
  schedule.meterLifetime = meter?.lifetime ?? null;
}

/** A leg is planned again only if something that it is counted from has changed. Says whether either was. */
export async function setTiming(
  work: UnitOfWork,
  schedule: ScheduleEntity,
  asset: AssetEntity,
  timing: Timing,
): Promise<boolean> {
  const { mode, every, startOn, lastDoneOn, meterId, meterInterval, lastDoneReading, leadDays, leadReading } = timing;
  const before = { ...schedule };
  assign(schedule, {
    mode,
    every,
    startOn,
    lastDoneOn,
    meterId,
    meterInterval: meterInterval && plain(meterInterval),
    lastDoneReading: lastDoneReading && plain(lastDoneReading),
    leadDays: leadDays === null ? 0 : leadDays,
    leadReading: leadReading === undefined ? undefined : plain(leadReading ?? '0'),
  });
  const differs = (field: keyof Timing): boolean => !isDeepStrictEqual(before[field], schedule[field]);

  if (differs('meterId')) {
    await takeMeter(work, schedule, asset);
    // A total of one meter means nothing on another.
    if (!differs('lastDoneReading')) schedule.lastDoneReading = null;
  }
  assertPlannable(schedule, work.today);
  if (differs('lastDoneReading')) await assertReached(work, schedule);

  const [datesChanged, readingsChanged] = [CALENDAR_FIELDS.some(differs), METER_FIELDS.some(differs)];
  if (datesChanged) planDates(schedule, work.today);
  if (readingsChanged) planReadings(schedule, before);
  if (datesChanged || readingsChanged) schedule.lastWorkOrderId = null;
  return datesChanged || readingsChanged;
}
