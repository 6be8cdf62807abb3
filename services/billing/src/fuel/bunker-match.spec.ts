import { matchBunkers } from './bunker-match';

const bunkering = (id, date, litres, value) => ({ id, date, litres, value });
const JUNE = [
  bunkering('first', '2025-06-01', '10000', '5000'),
  bunkering('second', '2025-06-11', '8000', '4000'),
  bunkering('third', '2025-06-21', '6000', '3000'),
];

function matched(description, quantity, billed, date = '2025-06-30', bunkerings = JUNE) {
  const [count, unit = null] = quantity.split(' ');
  const charge = { costId: 'bill', date, description, quantity: count, billed, amount: billed, paysFor: null, unit };
  return Object.fromEntries(
    matchBunkers([charge], bunkerings, 'EUR').map(({ recordId, amount }) => [recordId, amount]),
  );
}

test.each([
  ['VLSFO', '10000', '5500', { first: '5500.00' }],
  ['Gasolie', '8000', '4100', { second: '4100.00' }],
  ['Bunkers, 6.8 t', '6.8', '4000', { second: '4000.00' }],
  ['Fuel for June', '24000', '12240', { first: '5100.00', second: '4080.00', third: '3060.00' }],
  ['Fuel', '1', '12480', { first: '5200.00', second: '4160.00', third: '3120.00' }],
  ['Fuel filters', '1', '5000', {}],
  ['Diesel engine repair', '1', '5000', {}],
  ['Fresh water', '10000', '4000', {}],
  ['Vers drinkwater', '10000', '90', {}],
  ['Delivery per BDN 4471', '10 m3', '5200', { first: '5200.00' }],
  ['Brandstof', '8.7 t', '5200', { first: '5200.00' }],
  ['MGO', '8.7 t', '11050', { first: '11050.00' }],
  ['Towage incl. fuel', '1', '5200', {}],
  ['Fuel polishing', '1', '5000', {}],
  ['Diesel for crew van', '1', '2600', {}],
  ['Mooring rope', '10000 m', '5000', {}],
  ['Port dues', '1', '5000', {}],
  ['Diesel for the tender', '40', '60', {}],
])('%s, %s for %s', (description, quantity, billed, expected) => {
  expect(matched(description, quantity, billed)).toEqual(expected);
});

test('a bill long after is for a bunkering only if it has its very figures', () => {
  expect(matched('Bunkers', '1', '5200', '2026-03-01')).toEqual({});
  expect(matched('Bunkers', '1', '5000', '2026-03-01')).toEqual({ first: '5000.00' });
});

test('a small bill for fuel does not price a receipt that has no price', () => {
  const unpriced = [bunkering('first', '2025-06-01', '10000', null)];
  expect(matched('Fuel for outboard', '1', '40', '2025-06-03', unpriced)).toEqual({});
  expect(matched('Bunkers', '1', '5200', '2025-06-03', unpriced)).toEqual({ first: '5200.00' });
});
