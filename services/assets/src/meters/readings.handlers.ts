import { type Input, type Meter, type MeterReading, meters } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assign, clock, conflict, Handles, inUtc, notFound, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { MeterLog } from './meter-log';
import { MeterEntity, ReadingEntity } from './meter.entity';
import { actionsOnReading, showMeter, showReading } from './meters.queries';

export async function openLog(work: UnitOfWork, id: string): Promise<MeterLog> {
  return new MeterLog(work, await work.lock(MeterEntity, { id }));
}

export async function lockReadingTo(verb: string, work: UnitOfWork, log: MeterLog, id: string): Promise<ReadingEntity> {
  const reading = await select(work.db, ReadingEntity, { id, meterId: log.meter.id }).getOne();
  if (!reading) throw notFound();
  if (actionsOnReading(reading, work.caller).includes(verb)) return reading;
  const what = reading.source === 'move' ? 'only marks a move' : `is ${reading.status}`;
  throw conflict('wrong-state', `This reading ${what}, so that can't be done to it.`);
}

@Controller()
export class ReadingHandlers {
  @Handles(meters.read)
  async read({ id, value, at, note }: Input<typeof meters.read>, work: UnitOfWork): Promise<MeterReading> {
    const log = await openLog(work, id);
    return showReading(await log.record({ value, at: at ?? undefined, note }, 'value'), work.caller);
  }

  @Handles(meters.replace)
  async replace({ id, note, ...given }: Input<typeof meters.replace>, work: UnitOfWork): Promise<Meter> {
    const log = await openLog(work, id);
    const at = inUtc(given.at ?? clock.instant());
    const finalValue = plain(given.finalValue ?? (await log.before({ at }))?.value ?? '0');
    await log.record({ at, finalValue, value: given.value ?? '0', note }, 'finalValue');
    return showMeter(log.meter, work.caller);
  }

  @Handles(meters.correct)
  async correct(input: Input<typeof meters.correct>, work: UnitOfWork): Promise<Meter> {
    const log = await openLog(work, input.id);
    const reading = await lockReadingTo('correct', work, log, input.readingId);
    const was = { ...reading };
    assign(reading, { value: input.value, note: input.reason });
    if (reading.finalValue !== null && input.finalValue) reading.finalValue = plain(input.finalValue);

    log.assertFits(await log.enter(reading), 'value');
    await log.settle();
    await log.note(reading, 'corrected', [
      { field: 'dial', from: was.value, to: reading.value },
      { field: 'oldDial', from: was.finalValue, to: reading.finalValue },
      { field: 'reason', from: null, to: input.reason },
    ]);
    return showMeter(log.meter, work.caller);
  }

  @Handles(meters.discard)
  async discard({ id, readingId, reason }: Input<typeof meters.discard>, work: UnitOfWork): Promise<Meter> {
    const log = await openLog(work, id);
    const reading = await lockReadingTo('discard', work, log, readingId);
    if (reason) reading.note = reason;

    log.assertFits(await log.strikeOut(reading), 'readingId');
    await log.settle();
    await log.note(reading, 'discarded', [
      { field: 'dial', from: reading.value, to: null },
      { field: 'reason', from: null, to: reason ?? null },
    ]);
    return showMeter(log.meter, work.caller);
  }
}
