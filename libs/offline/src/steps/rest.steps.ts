import { during, type Input, pages, printedDay, restHours, type RestSheet } from '@fairlead/contracts';
import { joined, refused, ShipTime } from '@fairlead/rules';
import { keptCrew, keptRestDays } from '../kept/crew.kept';
import { stepOf } from './step-definition';

type Day = Input<typeof restHours.recordDays>['days'][number];

function watchesInWords({ work }: Day): string | null {
  return work ? work.map(({ from, to }) => `${from} to ${to}`).join(', ') || 'Rest all day' : null;
}

export const recordDays = stepOf(restHours.recordDays, {
  concerns: ({ id, days }) => days.map(({ date }) => `${id} ${date}`),
  title(_output, { id, days }, copy) {
    const dates = days.map(({ date }) => date).sort();
    return `Recorded the hours of ${copy.get(keptCrew, id).name} ${during({ from: dates[0] ?? '', to: dates.at(-1) ?? '' })}`;
  },
  page: (_output, { id, days }) => pages.restHours(id, days[0]?.date.slice(0, 7) ?? ''),
  merges: {
    read: restHours.sheet,
    address: ({ id, days }) => ({ id, month: days[0]?.date.slice(0, 7) }),
    asInput: ({ days }: RestSheet) => ({ days: days.map(({ date, work }) => ({ date, work })) }),
    rows: { days: { key: ({ date }: Day) => date, name: ({ date }: Day) => printedDay(date), says: watchesInWords } },
  },
  apply({ id: crewId, days }, step) {
    const time = new ShipTime(step.profile.company.timeZone);
    step.get(keptCrew, crewId);
    days.forEach(({ date, work: watches }, at) => {
      if (watches && date > step.latestDay) {
        throw refused(
          'future-date',
          `${printedDay(date)} is in the future. Record it once it has come.`,
          `days.${at}.date`,
        );
      }
      const spans = watches && joined(watches.map((watch) => time.toSpan(date, watch)));
      step.putUnder(keptRestDays, `${crewId} ${date}`, {
        crewId,
        date,
        work: spans?.map((span) => time.toWatch(span)) ?? null,
      });
    });
    return { recorded: days.length };
  },
});
