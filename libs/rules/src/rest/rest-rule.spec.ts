import fc from 'fast-check';
import { breachesIn, HOUR, MINUTE } from './rest-rule';
import { ShipTime } from './ship-time';

const MLC = {
  dailyRestHours: '10',
  weeklyRestHours: '77',
  longRestHours: '6',
  restPeriods: 2,
  hoursBetweenRests: '14',
  shortestRestMinutes: 60,
};

/** Days count from 1, and each watch is a pair of hours. */
const on = (day, ...watches) =>
  watches.map(([from, to]) => ({ start: ((day - 1) * 24 + from) * HOUR, end: ((day - 1) * 24 + to) * HOUR }));
const daily = (days, ...watches) => Array.from({ length: days }, (_, at) => on(at + 1, ...watches)).flat();
const failing = (work, limits = MLC) =>
  breachesIn(work, limits).map(({ rule, at }) => `${rule} on day ${Math.ceil(at / HOUR / 24)}`);

test('six on and six off passes, and so do thirteen hours a day', () => {
  expect(failing(daily(21, [0, 6], [12, 18]))).toEqual([]);
  expect(failing(daily(21, [6, 19]))).toEqual([]);
});

test('two days that each look fine fail the daily and split rules across midnight', () => {
  expect(breachesIn([...on(1, [12, 24]), ...on(2, [4, 12])], MLC)).toEqual([
    { rule: 'daily', at: 36 * HOUR, duration: 4 * HOUR },
    { rule: 'split', at: 36 * HOUR, duration: 4 * HOUR, longest: 4 * HOUR },
  ]);
});

test('twelve hours of rest in three parts fail the split rule alone', () => {
  const breaches = breachesIn(daily(7, [6, 10], [13, 17], [20, 24]), MLC);
  expect(new Set(breaches.map(({ rule }) => rule))).toEqual(new Set(['split']));
  expect(breaches[0]).toEqual({ rule: 'split', at: 24 * HOUR, duration: 9 * HOUR, longest: 6 * HOUR });
});

test('thirteen and a half hours a day fail the weekly rule on day 7', () => {
  expect(breachesIn(daily(7, [6, 19.5]), MLC)).toEqual([
    { rule: 'weekly', at: (6 * 24 + 19.5) * HOUR, duration: 73.5 * HOUR },
  ]);
});

test('a break under an hour is no rest, and one of an hour is', () => {
  expect(failing(on(1, [6, 13], [13.5, 20.5]))).toEqual(['daily on day 1', 'split on day 1', 'gap on day 1']);
  expect(failing(on(1, [6, 13], [14, 21]))).toEqual([]);
});

test('two rests of five hours lack the long one, unless the limits allow it', () => {
  const work = on(1, [0, 1], [6, 12], [17, 24]);
  expect(failing(work)).toEqual(['split on day 1']);
  expect(failing(work, { ...MLC, longRestHours: '5' })).toEqual([]);
});

test('a watch lasts as long as it really did when the clocks change', () => {
  const time = new ShipTime('Europe/Amsterdam');
  const hoursOf = (date) => {
    const { start, end } = time.toSpan(date, { from: '00:00', to: '06:00' });
    return (end - start) / HOUR;
  };
  expect(['2027-03-28', '2027-06-01', '2027-10-31'].map(hoursOf)).toEqual([5, 6, 7]);
});

const SLOT = 15 * MINUTE;
const PER_HOUR = 4;

/** The same rules by counting quarters of an hour, one by one. */
function byBruteForce(work) {
  const lead = 7 * 24 * PER_HOUR;
  const length = Math.max(...work.map(({ end }) => end)) / SLOT + lead + 2 * PER_HOUR;
  const slots = Array.from({ length }, (_, slot) => {
    const time = (slot - lead) * SLOT;
    return work.some(({ start, end }) => start <= time && time < end) ? 'W' : 'r';
  });
  const roster = slots.join('').replace(/(?<=W)r{1,3}(?=W)/g, (shortBreak) => 'W'.repeat(shortBreak.length));

  const found = [];
  for (let end = 1; end < roster.length; end++) {
    if (roster[end - 1] !== 'W' || roster[end] === 'W') continue;
    const back = (hours) => roster.slice(end - hours * PER_HOUR, end);
    const restIn = (hours) => back(hours).replaceAll('W', '').length / PER_HOUR;
    const rests = back(24)
      .split('W')
      .map((rest) => rest.length / PER_HOUR);
    const hasPair = rests.some((long, at) => long >= 6 && rests.some((other, its) => its !== at && long + other >= 10));
    const fails = {
      daily: restIn(24) < 10,
      weekly: restIn(7 * 24) < 77,
      split: !hasPair,
      gap: !back(14.25).includes('r'),
    };
    for (const [rule, failed] of Object.entries(fails)) if (failed) found.push({ rule, at: (end - lead) * SLOT });
  }
  return found;
}

test('the rule agrees with brute force on random rosters, which between them pass and fail each part', () => {
  const turns = fc.record({ off: fc.integer({ min: -4, max: 52 }), on: fc.integer({ min: 1, max: 62 }) });
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(turns, { minLength: 1, maxLength: 24, size: 'max' }), (roster) => {
      let time = 4 * SLOT;
      const work = roster.map(({ off, on }) => {
        const start = Math.max(0, time + off * SLOT);
        time = start + on * SLOT;
        return { start, end: time };
      });
      const breaches = breachesIn(work.toReversed(), MLC).map(({ rule, at }) => ({ rule, at }));
      expect(breaches).toEqual(byBruteForce(work));
      (breaches.length > 0 ? breaches : [{ rule: 'none' }]).forEach(({ rule }) => seen.add(rule));
    }),
    { seed: 2006, numRuns: 300 },
  );
  expect([...seen].sort()).toEqual(['daily', 'gap', 'none', 'split', 'weekly']);
});
