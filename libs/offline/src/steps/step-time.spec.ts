import { timeOfStep } from './step-time';

const DAY = 86_400_000;
const heardMs = Date.parse('2026-03-01T00:00:00Z');
const serverMs = heardMs + 10 * DAY;
const dayOf = (clock, errorNowMs) =>
  timeOfStep({ heardMs, wasPutBack: false, ...clock }, { serverMs, deviceMs: serverMs + errorNowMs }).slice(0, 10);

test('a clock that was a year fast all along is corrected', () => {
  expect(dayOf({ deviceMs: heardMs + 369 * DAY, offsetMs: -365 * DAY }, 365 * DAY)).toBe('2026-03-05');
});

test('a clock that was changed at sea is corrected for the steps after that, and not for those before', () => {
  const error = 400 * DAY;
  expect(dayOf({ deviceMs: heardMs + 2 * DAY, offsetMs: 0 }, error)).toBe('2026-03-03');
  expect(dayOf({ deviceMs: heardMs + 7 * DAY + error, offsetMs: 0 }, error)).toBe('2026-03-08');
});

test('a time that neither reading explains is kept between the last contact and now', () => {
  expect([dayOf({ deviceMs: 0, offsetMs: 0 }, 0), dayOf({ deviceMs: serverMs + 90 * DAY, offsetMs: 0 }, 0)]).toEqual([
    '2026-03-01',
    '2026-03-11',
  ]);
});
