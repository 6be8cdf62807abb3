import { bookValue } from './book-value';

test.each([
  ['2024-01-31', '120000.00'],
  ['2024-02-28', '120000.00'],
  ['2024-02-29', '119100.00'],
  ['2026-07-31', '93000.00'],
  ['2040-01-01', '12000.00'],
])('bought for 120,000 with 12,000 left after ten years, on %s its book value is %s', (on, value) => {
  const purchase = { purchasedOn: '2024-01-31', purchaseCost: '120000', residualValue: '12000', usefulLifeYears: '10' };
  expect(bookValue(purchase, on, 'USD')).toBe(value);
});
