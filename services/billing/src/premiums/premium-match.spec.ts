import { matchPremiums, sharesOfPremium } from './premium-match';

const cover = (id, year, premium) => ({
  id,
  number: `HM-${year}`,
  insurer: 'Sheet Anchor',
  kind: 'hull-and-machinery',
  from: `${year}-01-01`,
  to: `${year}-12-31`,
  premium,
  assetIds: ['tern'],
});
const COVERS = [cover('old', 2024, '12000'), cover('new', 2025, '13200')];

test.each([
  ['Sheet Anchor Ltd', 'First quarter', '3000', '2024-01-10', 'old'],
  ['Sheet Anchor', 'Additional premium', '500', '2024-08-01', 'old'],
  ['Sheet Anchor', 'Renewal premium', '13200', '2024-11-01', 'new'],
  ['A broker', 'Hull insurance', '12500', '2024-02-01', 'old'],
  ['A broker', 'Policy HM-2024, adjustment', '700', '2025-06-01', 'old'],
  ['A broker', 'Cargo insurance', '700', '2024-06-01', undefined],
  ['Sheet Anchor', 'Insurance deductible', '3000', '2024-06-01', undefined],
  ['A chandler', 'Premium antifouling paint', '3000', '2024-01-10', undefined],
  ['A chandler', 'Premium grade rope', '12500', '2024-01-10', undefined],
  ['Sheet Anchor', 'P&I call 2024', '8000', '2024-01-10', undefined],
  ['Sheet Anchor', 'P&I insurance premium', '12000', '2024-01-10', undefined],
  ['Sheet Anchor', 'Safety course', '1000', '2024-01-10', undefined],
  ['Sheet Anchor', 'Policy fee', '150', '2024-01-10', undefined],
  ['Sheet Anchor', 'Cascoverzekering', '12000', '2024-01-10', 'old'],
  ['A yard', 'Docking', '12000', '2024-06-01', undefined],
])('%s bills %s for %s on %s: %s', (vendorName, description, billed, date, policyId) => {
  const charge = { vendorName, description, billed, amount: billed, date, assetId: 'tern', paysFor: null };
  expect(matchPremiums([charge], COVERS)[0]?.recordId).toBe(policyId);
});

test('a fleet premium is split by value, until each vessel has her own bill', () => {
  const fleet = [
    { id: 'tern', value: null },
    { id: 'skua', value: null },
  ];
  const bill = (assetId, amount) => ({ costId: assetId, assetId, billed: amount, amount });
  const shares = (...bills) => sharesOfPremium('40000', fleet, bills, 'EUR').map(Number);
  expect(shares(bill('tern', '30000'))).toEqual([20_000, 20_000]);
  expect(shares(bill('tern', '42000'))).toEqual([21_000, 21_000]);
  expect(shares(bill('tern', '30000'), bill('skua', '11000'))).toEqual([30_000, 11_000]);
});
