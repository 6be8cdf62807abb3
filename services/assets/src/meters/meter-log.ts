import { type ActionOf, audienceOf, type FieldChange } from '@fairlead/contracts';
import { decimal, type Decimal, plain } from '@fairlead/money';
import { faultIfAhead, faultIfOverDial, gainBetween, isReadingFault, type ReadingFault } from '@fairlead/rules';
import { assign, clock, type Context, inUtc, refused, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { DateTime } from 'luxon';
import { LessThan } from 'typeorm';
import { callerOf } from '../register/people';
import { carryToFollowers } from './following';
import { MeterEntity, ReadingEntity } from './meter.entity';

const RATE_DAYS = 30;
const SHORTEST_RATE_DAYS = 0.5;

type Given = Partial<ReadingEntity> & { value: string };

export function inTheFuture(at: string): ReadingFault | undefined {
  return faultIfAhead(at, clock.milliseconds());
}

/** The accepted reading nearest to an instant, on one side of it. */
function nearest(
  { db }: Context,
  meterId: string,
  side: '<=' | '>',
  { at, id }: { at: string; id?: string },
): Promise<ReadingEntity | null> {
  const query = db
    .createQueryBuilder(ReadingEntity, 'reading')
    .where(`reading.meter_id = :meterId AND reading.status = 'accepted' AND reading.at ${side} :at`, { meterId, at })
    .orderBy('reading.at', side === '>' ? 'ASC' : 'DESC')
    .limit(1);
  return (id ? query.andWhere('reading.id <> :id', { id }) : query).getOne();
}

/** A dial's reading may lack the fraction that its device has counted already, which takes nothing off the total. */
async function totalBy({ db }: Context, { deviceId }: MeterEntity, reading: ReadingEntity): Promise<string | null> {
  const { meterId, at, source, lifetime } = reading;
  if (deviceId === null || source !== 'person') return lifetime;
  const where = { meterId, status: 'accepted', source: 'device', at: LessThan(at) } as const;
  const fed = await select(db, ReadingEntity, where).orderBy('record.at', 'DESC').limit(1).getOne();
  return fed && decimal(fed.lifetime ?? '0').greaterThan(lifetime ?? '0') ? fed.lifetime : lifetime;
}

/** The total as last read up to an instant. Before its first reading, that reading's. */
export async function lifetimeAt(context: Context, meterId: string, at: string): Promise<string> {
  const meter = await select(context.db, MeterEntity, { id: meterId }).getOneOrFail();
  const { followsMeterId, lead, movedAt } = meter;
  if (followsMeterId && lead !== null && at >= (movedAt ?? at)) {
    return plain(
      decimal(await lifetimeAt(context, followsMeterId, at))
        .plus(lead)
        .clampedTo(0, Infinity),
    );
  }
  const reading = (await nearest(context, meterId, '<=', { at })) ?? (await nearest(context, meterId, '>', { at }));
  return (reading && (await totalBy(context, meter, reading))) ?? meter.lifetime;
}

/** The only way to change the readings of a locked meter: enter or strike out, then settle its totals. */
export class MeterLog {
  constructor(
    private readonly work: UnitOfWork,
    readonly meter: MeterEntity,
  ) {}

  /** A person's reading. The same one sent again is not entered twice. */
  async record(given: Given, field: string): Promise<ReadingEntity> {
    const { reading, isNew } = await this.take(given, field);
    if (isNew) await this.settle();
    return reading;
  }

  /** For many readings in a row, after which the caller settles the totals. */
  async take(given: Given, field: string): Promise<{ reading: ReadingEntity; isNew: boolean }> {
    const { work, meter } = this;
    if (!meter.active) throw refused('inactive-meter', `${meter.label} is out of use. Bring it back first.`, field);
    if (meter.follows) throw refused('follows-parent', `${meter.label} follows its parent's. Read that one.`, field);

    const at = inUtc(given.at ?? work.now);
    const reading = assign(new ReadingEntity(), { ...given, meterId: meter.id, at, by: callerOf(work) });
    const before = await this.before(reading);
    if (before?.at === at && reading.finalValue === null && decimal(before.value).equals(reading.value)) {
      return { reading: before, isNew: false };
    }

    this.assertFits(await this.enter(reading), field);
    const facts = { dial: reading.value, oldDial: reading.finalValue, at, lifetime: reading.lifetime };
    await this.note(
      reading,
      reading.finalValue === null ? 'read' : 'replaced',
      Object.entries(facts).map(([name, to]) => ({ field: name, from: null, to })),
    );
    return { reading, isNew: true };
  }

  before(reading: Pick<ReadingEntity, 'at'>): Promise<ReadingEntity | null> {
    return nearest(this.work, this.meter.id, '<=', reading);
  }

  assertFits(fault: ReadingFault | undefined, field: string): void {
    if (fault) throw refused(fault.code, fault.detail, field);
  }

  /** Accepts a new or changed reading if it fits both its neighbours, and otherwise says why it does not. */
  async enter(reading: ReadingEntity): Promise<ReadingFault | undefined> {
    const { work, meter } = this;
    const fault = inTheFuture(reading.at) ?? faultIfOverDial(meter, reading) ?? this.closed(reading);
    if (fault) return fault;

    const [before, later] = [await this.before(reading), await nearest(work, meter.id, '>', reading)];
    if (before?.at === reading.at) {
      return { code: 'reading-exists', detail: `It read ${before.value} at that very time. Correct that reading.` };
    }
    const lifetime = before
      ? this.totalAt(reading, before)
      : decimal(meter.usedBefore).plus(reading.finalValue ?? reading.value);
    if (isReadingFault(lifetime)) return lifetime;

    if (later) {
      const total = this.totalAt(later, { ...reading, lifetime: plain(lifetime) });
      if (isReadingFault(total)) return total;
      // Only what a count starts from can move the totals after it. Anything else would add a turn of the dial.
      const startsACount =
        reading.finalValue !== null || (reading.lifetime !== null && (!before || before.source === 'move'));
      if (!startsACount && !total.equals(later.lifetime ?? '0')) {
        return { code: 'reading-fell', detail: `${reading.value} does not fit the ${later.value} read after it.` };
      }
      await this.shiftFrom(later, total);
    }
    assign(reading, { status: 'accepted', value: plain(reading.value), lifetime: plain(lifetime) });
    await writeRows(work.db, [reading]);
    return undefined;
  }

  async strikeOut(reading: ReadingEntity): Promise<ReadingFault | undefined> {
    const { work, meter } = this;
    if (reading.status === 'accepted') {
      const [before, later] = [await this.before(reading), await nearest(work, meter.id, '>', reading)];
      const total = this.closed(reading) ?? (before && later && this.totalAt(later, before));
      if (total && isReadingFault(total)) return total;
      if (total && later) await this.shiftFrom(later, total);
    }
    await writeRows(work.db, [assign(reading, { status: 'discarded', lifetime: null })]);
    return undefined;
  }

  /** The totals are no edit of the meter, so a device that feeds it never makes an open form stale. */
  async settle(): Promise<void> {
    const { work, meter } = this;
    const last = await this.before({ at: 'infinity' });
    const hadHeld = meter.heldCount > 0;
    meter.heldCount = await select(work.db, ReadingEntity, { meterId: meter.id, status: 'held' }).getCount();
    if (!meter.follows) {
      meter.dial = last && last.source !== 'move' ? last.value : null;
      meter.standAt((last && (await totalBy(work, meter, last))) ?? meter.usedBefore);
      meter.readAt = last?.at ?? null;
      meter.dailyRate = last && (await this.dailyRateUpTo(last));
    }

    if (!hadHeld && meter.heldCount > 0) await work.save(meter, 'held-a-reading');
    await writeRows(work.db, [meter]);
    work.concerns(audienceOf(meter.describe()));
    await carryToFollowers(work, meter);
  }

  note({ id }: { id: string }, action: ActionOf<'meter-reading'>, facts: FieldChange[]): Promise<void> {
    const { meter } = this;
    const { label, detail, divisionIds, vesselAssetIds } = meter.describe();
    const about = { id, label, detail, divisionIds, vesselAssetIds, partOf: meter.id, pageKeys: [meter.id] };
    return this.work.note({ type: 'meter-reading', ...about }, action, facts);
  }

  private closed({ at }: ReadingEntity): ReadingFault | undefined {
    if (this.meter.movedAt === null || at > this.meter.movedAt) return undefined;
    const detail = 'This is from before the meter last began or ceased to follow another. That history is closed.';
    return { code: 'history-closed', detail };
  }

  private totalAt(reading: ReadingEntity, before: ReadingEntity): Decimal | ReadingFault {
    const gain = gainBetween(this.meter, before, reading);
    return isReadingFault(gain) ? gain : gain.plus(before.lifetime ?? '0');
  }

  private async shiftFrom({ at, lifetime }: ReadingEntity, total: Decimal): Promise<void> {
    const shift = total.minus(lifetime ?? '0');
    if (shift.isZero()) return;
    await this.work.db.query(
      `UPDATE meter_readings SET lifetime = trim_scale(lifetime + $3)
       WHERE meter_id = $1 AND at >= $2 AND status = 'accepted'`,
      [this.meter.id, at, plain(shift)],
    );
  }

  private async dailyRateUpTo(last: ReadingEntity): Promise<string | null> {
    const end = DateTime.fromISO(last.at, { zone: 'utc' });
    const start = { at: end.minus({ days: RATE_DAYS }).toJSDate().toISOString() };
    const first = (await this.before(start)) ?? (await nearest(this.work, this.meter.id, '>', start)) ?? last;

    const { days } = end.diff(DateTime.fromISO(first.at), 'days');
    if (days < SHORTEST_RATE_DAYS) return null;
    const gained = decimal(last.lifetime ?? '0').minus(first.lifetime ?? '0');
    return plain(gained.dividedBy(days).toDecimalPlaces(3));
  }
}
