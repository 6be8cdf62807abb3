import {
  type EventOf,
  type Input,
  type LogDials,
  logDialsFeed,
  meters,
  type Output,
  type Person,
  printedDay,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, Handles, Listens, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { MeterLog } from './meter-log';
import { MeterEntity, ReadingEntity } from './meter.entity';

type ReadingFaults = Output<typeof meters.tryDials>;

/** A log that is submitted again replaces what it gave before. A figure that does not fit is held for review. */
async function takeDials(work: UnitOfWork, log: LogDials, by: Person | null): Promise<ReadingFaults> {
  const { id: logId, version: logVersion, dials, dialsAt: at } = log;
  const given = await select(work.db, ReadingEntity, { logId }).getMany();
  if (at === null || given.some((reading) => (reading.logVersion ?? 0) >= logVersion)) return [];

  const ids = [...dials, ...given].map(({ meterId }) => meterId);
  const taking = 'record.id = ANY(:ids) AND record.active AND NOT record.follows AND record.device_id IS NULL';
  const faults: ReadingFaults = [];
  for (const meter of await work.lockAll(MeterEntity, taking, { ids })) {
    const meterId = meter.id;
    const readings = new MeterLog(work, meter);
    const value = dials.find((dial) => dial.meterId === meterId)?.value;
    const standing = given.find((reading) => reading.meterId === meterId && reading.status !== 'discarded');
    if (standing?.status === 'accepted' && value && decimal(value).equals(standing.value)) continue;

    if (standing) await readings.strikeOut(assign(standing, { logVersion, note: 'Its log was changed' }));
    const before = await readings.before({ at });
    if (value && !(before?.at === at && decimal(value).equals(before.value))) {
      const note = `From the log of ${printedDay(log.date)}`;
      const reading = assign(new ReadingEntity(), { meterId, at, value, by, note, logId, logVersion });
      const fault = await readings.enter(reading);
      if (fault) {
        faults.push({ meterId, ...fault });
        await writeRows(work.db, [assign(reading, { status: 'held', note: `${note}. ${fault.detail}` })]);
      }
    }
    await readings.settle();
  }
  return faults;
}

@Controller()
export class LogDialHandlers {
  @Listens({ name: 'log-dials', feed: logDialsFeed, touches: ['Meter'] })
  async follow(events: EventOf<typeof logDialsFeed>[], work: UnitOfWork): Promise<void> {
    for (const { action, state, actor } of events) if (action === 'submitted') await takeDials(work, state, actor);
  }

  @Handles(meters.tryDials)
  tryDials(log: Input<typeof meters.tryDials>, work: UnitOfWork): Promise<ReadingFaults> {
    return work.attempt(() => takeDials(work, log, null), { keep: false });
  }
}
