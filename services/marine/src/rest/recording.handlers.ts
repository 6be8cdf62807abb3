import { type Input, type Output, printedDay, restHours } from '@fairlead/contracts';
import { HOUR, joined, MINUTE, ShipTime, type Span, toInstant } from '@fairlead/rules';
import { assign, clock, earlierOf, forbidden, Handles, laterOf, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { RestDayEntity } from './rest-day.entity';
import { RestLog } from './rest-log';

type AddWork = typeof restHours.addWork;
type RecordDays = typeof restHours.recordDays;

/** What a day is to hold, given what it has. Null makes it blank. */
type Change = (recorded: Span[]) => Span[] | null;

const LONGEST_PERIOD_HOURS = 7 * 24;

/** A device's clock may be a little ahead of ours. */
const CLOCK_SKEW = 5 * MINUTE;

/** Hours are facts, so no rule refuses them. What has yet to happen is no fact. */
@Controller()
export class RecordingHandlers {
  @Handles(restHours.addWork)
  async addWork({ id, ...times }: Input<AddWork>, work: UnitOfWork): Promise<Output<AddWork>> {
    const [start, end] = [Date.parse(times.start), Date.parse(times.end)];
    if (end <= start) throw refused('ends-before-start', 'The work must end after it starts.', 'end');
    if (end - start > LONGEST_PERIOD_HOURS * HOUR) {
      throw refused('period-too-long', 'One period of work lasts 7 days at most. Check its dates.', 'end');
    }
    if (end > clock.now().toMillis() + CLOCK_SKEW) {
      throw refused('future-time', 'This work ends in the future. Record it once it is over.', 'end');
    }
    const parts = new ShipTime(work.caller.company.timeZone).byDay({ start, end });
    const changes = parts.map(({ date, span }): [string, Change] => [date, (recorded) => [...recorded, span]]);
    const [first] = await record(work, id, new Map(changes));
    return { id: first?.id ?? id, crewId: id, start: toInstant(start), end: toInstant(end) };
  }

  @Handles(restHours.recordDays)
  async recordDays({ id, days }: Input<RecordDays>, work: UnitOfWork): Promise<Output<RecordDays>> {
    const time = new ShipTime(work.caller.company.timeZone);
    const changes = new Map<string, Change>();
    days.forEach(({ date, work: watches }, at) => {
      if (changes.has(date)) throw refused('repeated-day', `${date} is sent twice. Keep one.`, `days.${at}.date`);
      if (watches && date > work.latestDay) {
        throw refused(
          'future-date',
          `${printedDay(date)} is in the future. Record it once it has come.`,
          `days.${at}.date`,
        );
      }
      changes.set(date, () => watches?.map((watch) => time.toSpan(date, watch)) ?? null);
    });
    return { recorded: (await record(work, id, changes)).length };
  }
}

async function record(work: UnitOfWork, crewId: string, changes: Map<string, Change>): Promise<RestDayEntity[]> {
  const person = await work.lock(CrewMemberEntity, { id: crewId });
  const dates = [...changes.keys()];
  const log = await RestLog.of(work, [crewId], { from: dates.reduce(earlierOf), to: dates.reduce(laterOf) });
  const onThoseDays = 'record.crew_id = :crewId AND record.date = ANY(:dates)';
  const stored = await work.lockAll(RestDayEntity, onThoseDays, { crewId, dates });

  const days: RestDayEntity[] = [];
  for (const [date, change] of changes) {
    if (!log.isOpenTo(crewId, date))
      throw forbidden('other-vessel', `${person.name} was on another vessel on ${date}.`);
    const day = stored.find((each) => each.date === date) ?? assign(new RestDayEntity(), { crewId, date });
    const spans = change(day.periods);
    if (spans === null) {
      if (day.version > 0) await work.remove(day);
      continue;
    }
    // A watch within the hour that the clocks skip has no length.
    const periods = joined(spans.filter(({ start, end }) => start < end));
    const watches = periods.map((span) => log.time.toWatch(span)).map(({ from, to }) => `${from}–${to}`);
    const vesselAssetIds = log.tripsOn(crewId, date).map(({ vesselAssetId }) => vesselAssetId);
    const whose = { crewName: person.name, divisionId: person.divisionId, vesselAssetIds };
    days.push(assign(day, { ...whose, periods, work: watches.join(', ') || 'None' }));
  }
  await work.saveAll(days);
  return days;
}
