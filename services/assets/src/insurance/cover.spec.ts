import { bookValue } from '../register/book-value';
import { gapsInCover } from './cover';

const policy = (kind, from, to) => ({ kind, period: { from, to } });
const year = { from: '2026-01-01', to: '2026-12-31' };

test('a renewal from the next day leaves no gap, and one a day later leaves that day', () => {
  const first = policy('property', '2025-07-01', '2026-06-30');

  expect(gapsInCover([first, policy('property', '2026-07-01', '2027-06-30')], year)).toEqual([]);
  expect(gapsInCover([first, policy('property', '2026-07-02', '2027-06-30')], year)).toEqual([
    { from: '2026-07-01', to: '2026-07-01', kind: null },
  ]);
});

test('hull cover that lapses shows, though liability cover carries on', () => {
  const policies = [
    policy('protection-and-indemnity', '2026-01-01', '2026-11-30'),
    policy('hull-and-machinery', '2025-04-01', '2026-03-31'),
    policy('hull-and-machinery', '2026-04-15', '2026-11-30'),
  ];
  expect(gapsInCover(policies, year)).toEqual([
    { from: '2026-04-01', to: '2026-04-14', kind: 'hull-and-machinery' },
    { from: '2026-12-01', to: '2026-12-31', kind: null },
  ]);
});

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
