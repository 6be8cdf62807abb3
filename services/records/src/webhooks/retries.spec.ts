import { isDelivered, restAfter, sequelOf } from './retries';

const HOUR = 3_600_000;
const failed = { httpStatus: 500, fault: null };
const first = { failures: 1, sinceMs: 0 };

test.each([0, 0.999])(
  'pauses grow until three days have passed, and then a dead address is paused (chance %d)',
  (chance) => {
    const times = [0];
    const sequel = () => {
      const streak = { failures: times.length, sinceMs: 0 };
      return sequelOf(failed, streak, streak, times.at(-1), chance);
    };
    while (sequel().next === 'retry') times.push(sequel().atMs);

    const pauses = times.slice(1, -1).map((at, before) => at - times[before]);
    expect(pauses[0]).toBeGreaterThanOrEqual(5000);
    expect(pauses[0]).toBeLessThanOrEqual(5500);
    expect(pauses.filter((pause, at) => pause <= pauses[at - 1])).toEqual([]);
    expect([times.length, times.at(-1)]).toEqual([12, 72 * HOUR]);
    expect(sequel()).toEqual({ next: 'pause', cause: 'failing' });
  },
);

test('one failure after a long silence is tried again', () => {
  const now = 200 * HOUR;
  expect(sequelOf(failed, { failures: 1, sinceMs: now }, first, now, 0)).toEqual({ next: 'retry', atMs: now + 5000 });
});

test('only a 2xx is a success', () => {
  const statuses = [null, 199, 200, 299, 301, 404];
  expect(statuses.filter((httpStatus) => isDelivered({ httpStatus, fault: null }))).toEqual([200, 299]);
});

test('an address rests when it is under load, keeps failing, or asks to, for an hour at most', () => {
  const restOf = (answer, failures = 1) => restAfter({ ...failed, ...answer }, { failures, sinceMs: 0 }, 0);
  expect([restOf({}), restOf({}, 10), restOf({ httpStatus: 429 })]).toEqual([0, 5000, 5000]);
  const asked = ['120', 'Thu, 01 Jan 1970 00:01:00 GMT', '999999', 'soon'];
  expect(asked.map((retryAfter) => restOf({ retryAfter }))).toEqual([120_000, 60_000, HOUR, 0]);
  expect(sequelOf({ ...failed, retryAfter: '120' }, first, first, 0)).toEqual({ next: 'retry', atMs: 120_000 });
});
