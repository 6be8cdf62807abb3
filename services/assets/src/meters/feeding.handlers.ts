import { type Input, MAX_FED_READINGS, type Meter, meters, type Output } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assign, Handles, inUtc, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { MeterLog } from './meter-log';
import { MeterEntity, ReadingEntity } from './meter.entity';
import { showMeter } from './meters.queries';
import { lockReadingTo, openLog } from './readings.handlers';

/** Nobody is there to refuse a device's figure to. One that can't be right is held, and the count goes on without it. */
async function enterOrHold(work: UnitOfWork, log: MeterLog, reading: ReadingEntity): Promise<void> {
  reading.note = null;
  const fault = await log.enter(reading);
  if (fault) await writeRows(work.db, [assign(reading, { status: 'held', note: fault.detail })]);
}

@Controller()
export class FeedingHandlers {
  @Handles(meters.feed)
  async feed({ meterId, readings }: Input<typeof meters.feed>, work: UnitOfWork): Promise<Output<typeof meters.feed>> {
    const counts = { accepted: 0, held: 0 };
    const [meter] = await work.lockByIds(MeterEntity, [meterId]);
    if (!meter?.active || meter.follows) return counts;

    const values = new Map(readings.map(({ at, value }) => [inUtc(at), plain(value)]));
    const seen = await select(work.db, ReadingEntity, { meterId, at: Any([...values.keys()]) }).getMany();
    for (const { at } of seen) values.delete(at);

    const log = new MeterLog(work, meter);
    for (const [at, value] of [...values].sort(([a], [b]) => a.localeCompare(b))) {
      const reading = assign(new ReadingEntity(), { meterId, at, value, source: 'device' });
      await enterOrHold(work, log, reading);
      counts[reading.status === 'held' ? 'held' : 'accepted'] += 1;
    }
    if (values.size > 0) await log.settle();
    return counts;
  }

  @Handles(meters.acceptAsReset)
  async acceptAsReset({ id, readingId }: Input<typeof meters.acceptAsReset>, work: UnitOfWork): Promise<Meter> {
    const log = await openLog(work, id);
    const reset = await lockReadingTo('accept-as-reset', work, log, readingId);
    assign(reset, { finalValue: (await log.before(reset))?.value ?? '0', note: null });
    log.assertFits(await log.enter(reset), 'readingId');

    const heldSince = await work.db
      .createQueryBuilder(ReadingEntity, 'reading')
      .where("reading.meter_id = :id AND reading.status = 'held' AND reading.at > :at", { id, at: reset.at })
      .orderBy('reading.at')
      .limit(MAX_FED_READINGS)
      .getMany();
    for (const reading of heldSince) await enterOrHold(work, log, reading);

    await log.settle();
    await log.note(reset, 'reset', [{ field: 'dial', from: reset.finalValue, to: reset.value }]);
    return showMeter(log.meter, work.caller);
  }

  @Handles(meters.discardHeld)
  async discardHeld({ id }: Input<typeof meters.discardHeld>, work: UnitOfWork): Promise<Meter> {
    const log = await openLog(work, id);
    const held = await select(work.db, ReadingEntity, { meterId: id, status: 'held' }).limit(1).getOne();
    if (held) {
      await log.note(held, 'discarded', [{ field: 'heldReadings', from: log.meter.heldCount, to: 0 }]);
      await work.db.update(ReadingEntity, { meterId: id, status: 'held' }, { status: 'discarded' });
      await log.settle();
    }
    return showMeter(log.meter, work.caller);
  }
}
