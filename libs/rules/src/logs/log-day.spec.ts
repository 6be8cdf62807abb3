import fc from 'fast-check';
import { LogDay } from './log-day';

const OSLO = 'Europe/Oslo';
const until = (to, more = {}) => ({ to, activity: 'working', jobId: 'job', ...more });
const minutesOf = (day, ...drafts) => day.time(drafts).map(({ minutes }) => minutes);
const refusal = (job) => {
  try {
    return job();
  } catch ({ code, errors }) {
    return `${code} at ${errors[0].path}`;
  }
};

const day = new LogDay('2026-06-10', OSLO);
const [spring, autumn] = [new LogDay('2026-03-29', OSLO), new LogDay('2026-10-25', OSLO)];

test('times are read as people write them, and each activity starts where the one before ends', () => {
  expect(day.time(['6', '0630', '945', '14.15', '24:00'].map((to) => until(to)))).toMatchObject([
    { from: '00:00', to: '06:00', minutes: 360 },
    { from: '06:00', to: '06:30', minutes: 30 },
    { to: '09:45' },
    { to: '14:15' },
    { to: '24:00', minutes: 585 },
  ]);
});

test.each([
  [{ from: '06:30', to: '12:00' }, 'gap at activities.1.from'],
  [{ from: '05:59', to: '12:00' }, 'overlap at activities.1.from'],
  [{ to: '06:00' }, 'ends-before-start at activities.1.to'],
  [{ to: '00:00' }, 'ends-before-start at activities.1.to'],
  [{ to: '24:01' }, 'no-such-time at activities.1.to'],
])('after 00:00 to 06:00, %j is refused', (times, outcome) => {
  expect(refusal(() => day.time([until('06:00'), until(times.to, times)]))).toBe(outcome);
});

test('a day has 23 hours when the clocks go forward, and 25 when they go back', () => {
  expect([day.minutes, spring.minutes, autumn.minutes]).toEqual([1440, 1380, 1500]);
  expect(minutesOf(spring, until('06:00'), until('24:00'))).toEqual([300, 1080]);
  expect(minutesOf(autumn, until('06:00'), until('24:00'))).toEqual([420, 1080]);
});

test('a time that was skipped is refused, and one that came twice needs its offset', () => {
  expect(refusal(() => spring.time([until('02:30')]))).toBe('no-such-time at activities.0.to');
  expect(() => autumn.time([until('02:30')])).toThrow('02:30+02:00 first, and then 02:30+01:00');
  expect(minutesOf(autumn, until('02:30+02:00'), until('02:30+01:00'))).toEqual([150, 60]);
});

test('however a day is cut, on any clock, its activities add up to its length and read back the same', () => {
  const days = fc.constantFrom(
    day,
    spring,
    autumn,
    new LogDay('2026-09-06', 'America/Santiago'),
    new LogDay('2026-04-04', 'America/Santiago'),
    new LogDay('2026-04-05', 'Australia/Lord_Howe'),
  );
  const property = fc.property(
    days,
    fc.uniqueArray(fc.integer({ min: 1, max: 1379 }), { maxLength: 30 }),
    (on, cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), on.minutes];
      const timed = on.time(ends.map((minutes) => until(on.clockTimeOf(on.start.plus({ minutes })))));

      expect(timed.map(({ minutes }) => minutes)).toEqual(ends.map((end, at) => end - (ends[at - 1] ?? 0)));
      expect(on.time(timed)).toEqual(timed);
      on.assertCovered(timed, []);
    },
  );
  fc.assert(property, { seed: 9, numRuns: 120 });
});

test('only the first and the last day of a booking may be part days', () => {
  const booking = { startsAt: '2026-06-09T08:00:00Z', endsAt: '2026-06-11T14:00:00Z' };
  const judged = (date, from, to, jobId = 'job') => {
    const on = new LogDay(date, OSLO);
    return refusal(() => on.assertCovered(on.time([until(to, { from, jobId })]), [booking])) ?? 'covered';
  };
  const [late, early] = ['day-not-covered at activities.0.from', 'day-not-covered at activities.0.to'];

  expect([judged('2026-06-09', '10', '24'), judged('2026-06-09', '10', '23')]).toEqual(['covered', early]);
  expect([judged('2026-06-10', '1', '24'), judged('2026-06-10', '0', '23')]).toEqual([late, early]);
  expect([judged('2026-06-11', '0', '16'), judged('2026-06-11', '1', '16')]).toEqual(['covered', late]);
  expect(judged('2026-06-20', '8', '16', null)).toBe(late);
});
