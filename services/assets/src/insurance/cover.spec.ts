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
