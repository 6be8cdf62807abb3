import fc from 'fast-check';
import { after, datesIn, dayOf, daysBetween, FOR_EVER } from './calendar';

test('days are counted as Luxon counts them', () => {
  const check = (start, days) => {
    const date = dayOf('1900-01-01').plus({ days: start });
    const later = date.plus({ days }).toISODate();
    expect(after(date.toISODate(), { days })).toBe(later);
    expect(daysBetween(date.toISODate(), later)).toBe(days);
  };
  fc.assert(fc.property(fc.nat(100_000), fc.integer({ min: -5000, max: 5000 }), check), { seed: 29 });
});

test('no date comes after the last, and a short month gives its last day', () => {
  expect(after('2026-01-01', { days: 1e12 })).toBe(FOR_EVER);
  expect(after('2028-01-31', { months: 1 })).toBe('2028-02-29');
  expect(datesIn({ from: '2028-02-28', to: '2028-03-01' })).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
});
