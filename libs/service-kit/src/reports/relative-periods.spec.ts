import { inventoryReports } from '@fairlead/contracts';
import { datesAskedFor, daysOf } from './relative-periods';

const { stockValuation, scrap } = inventoryReports;

test.each([
  ['yesterday', '2028-03-01', '2028-02-29', '2028-02-29'],
  ['last-week', '2027-01-04', '2026-12-28', '2027-01-03'],
  ['last-week', '2027-01-03', '2026-12-21', '2026-12-27'],
  ['last-30-days', '2027-03-01', '2027-01-31', '2027-03-01'],
  ['this-month', '2027-03-15', '2027-03-01', '2027-03-15'],
  ['last-month', '2027-03-31', '2027-02-01', '2027-02-28'],
  ['this-quarter', '2027-05-20', '2027-04-01', '2027-05-20'],
  ['last-quarter', '2027-01-01', '2026-10-01', '2026-12-31'],
  ['last-12-months', '2027-03-31', '2026-04-01', '2027-03-31'],
  ['this-year', '2027-01-01', '2027-01-01', '2027-01-01'],
  ['last-year', '2027-12-31', '2026-01-01', '2026-12-31'],
])('%s on %s is %s to %s', (period, today, from, to) => {
  expect(daysOf(period, today)).toEqual({ from, to });
});

test("a report on one day takes a period's last day, or today", () => {
  expect(datesAskedFor(stockValuation, { period: 'last-month' }, '2027-03-15')).toEqual({ asOf: '2027-02-28' });
  expect(datesAskedFor(stockValuation, {}, '2027-03-15')).toEqual({ asOf: '2027-03-15' });
});

test('a period together with a date is refused', () => {
  expect(() => datesAskedFor(scrap, { period: 'last-month', to: '2027-01-01' }, '2027-03-15')).toThrow('not both');
});
