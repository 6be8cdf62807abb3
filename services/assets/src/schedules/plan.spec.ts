import { advance, forecastOf, isDue, missedBy, nthDate, skip } from '@fairlead/rules';
import { after } from '@fairlead/service-kit';
import fc from 'fast-check';
import { isDueWith, isLarger, mergeParts } from './absorption';
import { occurrencesOf } from './occurrences';

const none = {
  mode: 'fixed',
  every: null,
  leadDays: 0,
  anchorOn: null,
  nextDueOn: null,
  meterId: null,
  meterInterval: null,
  leadReading: '0',
  nextDueReading: null,
  standsAlone: false,
  kind: 'preventive',
};
const dates = (count, unit, first) => ({ every: { count, unit }, anchorOn: first, nextDueOn: first });
const hours = (meterInterval, nextDueReading) => ({ meterId: 'engine', meterInterval, nextDueReading });
const plan = (...parts) => Object.assign({}, none, ...parts);
const on = (date, reading = null) => ({ on: date, reading });
const at = (reading) => on('2026-06-01', reading);

describe('by the calendar', () => {
  test("a fixed plan counts from its anchor, and clamps to the month's end", () => {
    const january = plan(dates(1, 'month', '2026-01-31'));
    const february = plan(january, advance(january, on('2026-02-03')));

    expect(february.nextDueOn).toBe('2026-02-28');
    expect(advance(february, on('2026-02-28')).nextDueOn).toBe('2026-03-31');
  });

  test('a floating plan counts from completion', () => {
    expect(advance(plan(dates(1, 'month', '2026-01-31'), { mode: 'floating' }), on('2026-02-03')).nextDueOn).toBe(
      '2026-03-03',
    );
  });

  test('29 February comes back in the next leap year', () => {
    expect([1, 4].map((n) => nthDate('2024-02-29', { count: 1, unit: 'year' }, n))).toEqual([
      '2025-02-28',
      '2028-02-29',
    ]);
  });

  test('downtime over several dates shows them, and the plan goes on after the last', () => {
    const weekly = plan(dates(1, 'week', '2026-03-02'));

    expect(missedBy(weekly, on('2026-03-20'))).toEqual({ count: 2, dates: ['2026-03-09', '2026-03-16'], readings: [] });
    expect(advance(weekly, on('2026-03-20')).nextDueOn).toBe('2026-03-23');
  });

  test('a fixed plan always moves to the first date of its grid after both its due date and the completion', () => {
    const every = fc.record({
      count: fc.integer({ min: 1, max: 6 }),
      unit: fc.constantFrom('day', 'week', 'month', 'year'),
    });
    const figures = [fc.nat(1500), every, fc.nat(14), fc.integer({ min: -40, max: 400 })];
    const property = fc.property(...figures, (start, period, nth, lateness) => {
      const anchorOn = after('2023-01-01', { days: start });
      const nextDueOn = nthDate(anchorOn, period, nth);
      const done = after(nextDueOn, { days: lateness });

      let n = nth + 1;
      while (nthDate(anchorOn, period, n) <= done) n += 1;
      expect(advance(plan({ every: period, anchorOn, nextDueOn }), on(done)).nextDueOn).toBe(
        nthDate(anchorOn, period, n),
      );
    });
    fc.assert(property, { seed: 6, numRuns: 400 });
  });
});

describe('by a meter', () => {
  test.each([
    ['fixed', '1040', '1500'],
    ['floating', '1040', '1540'],
    ['fixed', '960', '1500'],
    ['floating', '960', '1460'],
    ['fixed', '2100', '2500'],
  ])('due at 1,000 every 500, %s and done at %s, the next is at %s', (mode, done, next) => {
    expect(advance(plan(hours('500', '1000'), { mode }), at(done)).nextDueReading).toBe(next);
  });

  test('the work is raised a lead before it is due', () => {
    const service = plan(hours('500', '1000'), { leadReading: '50' });
    expect(['949.9', '950'].map((reading) => isDue(service, at(reading)))).toEqual([false, true]);
  });

  test('the due date is forecast from the daily rate, and a meter at rest has none', () => {
    const usage = { lifetime: '900', readOn: '2026-06-01', dailyRate: '8' };

    expect(forecastOf(plan(hours('500', '1000')), usage)).toBe('2026-06-14');
    expect(forecastOf(plan(hours('500', '1000'), dates(1, 'year', '2026-06-10')), usage)).toBe('2026-06-10');
    expect(forecastOf(plan(hours('500', '1000')), { ...usage, dailyRate: '0' })).toBeNull();
  });

  test('at 10 hours a day, a floating service of 500 comes round every 50 days', () => {
    const usage = { lifetime: '900', readOn: '2026-06-01', dailyRate: '10' };
    const ahead = occurrencesOf(plan(hours('500', '1000'), { mode: 'floating' }), usage, {
      from: '2026-06-01',
      to: '2026-09-30',
    });
    expect(ahead).toEqual(['2026-06-11', '2026-07-31', '2026-09-19']);
  });
});

describe('by whichever comes first', () => {
  const service = plan(dates(1, 'year', '2026-12-01'), hours('500', '1000'));

  test('either makes it due', () => {
    const points = [on('2026-06-01', '999'), on('2026-06-01', '1000'), on('2026-12-01', '600')];
    expect(points.map((point) => isDue(service, point))).toEqual([false, true, true]);
  });

  test('the leg that came first keeps its grid, and the other starts again', () => {
    expect(advance(service, on('2026-03-10', '1010'))).toMatchObject({
      nextDueOn: '2027-03-10',
      nextDueReading: '1500',
    });
    expect(advance(service, on('2026-12-05', '600'))).toMatchObject({
      nextDueOn: '2027-12-01',
      nextDueReading: '1100',
    });
  });

  test('skipping moves only the leg that is due', () => {
    expect(skip(service, on('2026-03-10', '1010'))).toMatchObject({ nextDueOn: '2026-12-01', nextDueReading: '1500' });
  });
});

describe('a larger service', () => {
  const [small, large] = [plan(hours('250', '1000')), plan(hours('1000', '1000'))];

  test('is one whose interval is a multiple', () => {
    expect([isLarger(large, small), isLarger(small, large), isLarger(small, small)]).toEqual([true, false, false]);
    expect(isLarger(large, plan(hours('300', '900')))).toBe(false);
    expect(isLarger(large, plan(small, { standsAlone: true }))).toBe(false);
    expect(isLarger(plan(dates(1, 'year', '2026-01-01')), plan(dates(3, 'month', '2026-01-01')))).toBe(true);
    expect(isLarger(plan(dates(1, 'year', '2026-01-01')), plan(dates(1, 'week', '2026-01-01')))).toBe(false);
  });

  test('takes along a smaller one that is due by the same point, and no later one', () => {
    const early = plan(large, { leadReading: '100' });
    expect(isDueWith(small, early, at('900'))).toBe(true);
    expect(isDueWith(plan(hours('250', '1100')), early, at('900'))).toBe(false);
  });

  test('needs an item that both list only once', () => {
    const part = (itemId, quantity) => ({ itemId, quantity });
    expect(mergeParts([part('oil', '40')], [part('oil', '30'), part('filter', '2')])).toEqual([
      part('oil', '40'),
      part('filter', '2'),
    ]);
  });
});
