import { compareQuotes, passesOverCheapest } from './comparison';

const [a, b] = [
  { id: 'A', quantity: '10' },
  { id: 'B', quantity: '2' },
];
const basis = { date: '2026-03-01', deadline: '2026-03-10', baseCurrency: 'USD', rates: { USD: '1', EUR: '1.125' } };

const offer = (vendorId, prices, terms = {}) => ({
  ...{
    vendorId,
    vendorName: vendorId,
    currency: 'USD',
    freight: '0',
    discountRate: '0',
    leadDays: null,
    validUntil: null,
    remarks: null,
  },
  prices: Object.entries(prices).map(([lineId, unitPrice]) => ({
    lineId,
    unitPrice,
    leadDays: null,
    alternative: null,
  })),
  ...terms,
});
const x = offer('X', { A: '200', B: '100' }, { freight: '100' });
const y = offer('Y', { A: '170', B: '90' }, { currency: 'EUR' });
const z = offer('Z', { A: '150' });

test('quotes compare delivered in the base currency, and an incomplete one is never the cheapest', () => {
  expect(compareQuotes([a, b], [x, y, z], basis)).toMatchObject([
    { total: '2300.00', cheapest: false, prices: [{ best: false }, { basePrice: '100.00', best: true }] },
    { total: '2115.00', cheapest: true, prices: [{ basePrice: '191.25', best: false }, { best: false }] },
    { total: '1500.00', cheapest: false, incomplete: true, prices: [{ best: true }] },
  ]);
});

test('a discount is taken off the lines and not the freight', () => {
  expect(compareQuotes([a, b], [{ ...x, discountRate: '10' }, y], basis)).toMatchObject([
    { total: '2080.00', cheapest: true },
    { cheapest: false },
  ]);
});

test('a quote in a currency with no rate has no total, and is best at nothing', () => {
  expect(compareQuotes([a, b], [{ ...y, currency: 'NOK' }], basis)).toMatchObject([
    { total: null, cheapest: false, prices: [{ best: false }, { best: false }] },
  ]);
});

test('a delivery on the last day is in time, and a quote holds through its last day', () => {
  const onTheDay = { ...x, leadDays: 9, validUntil: '2026-03-01' };
  const past = { ...x, leadDays: 10, validUntil: '2026-02-28' };
  expect(compareQuotes([a, b], [onTheDay, past], basis)).toMatchObject([
    { late: false, expired: false },
    { late: true, expired: true, prices: [{ arrivesOn: '2026-03-11' }, {}] },
  ]);
});

test.each([
  ['all to the cheapest', [[y, a, b]], false],
  ['all to a dearer one', [[x, a, b]], true],
  [
    'each line at its best price',
    [
      [z, a],
      [x, b],
    ],
    false,
  ],
  [
    'a split with a line that is not at its best price',
    [
      [z, a],
      [y, b],
    ],
    true,
  ],
  ['one line alone to the cheapest for it', [[z, a]], false],
  ['one line alone to another', [[y, a]], true],
])('awarding %s', (_how, shares, needsReason) => {
  const award = shares.map(([won, ...lines]) => ({ offer: won, lines }));
  expect(passesOverCheapest(award, [x, y, z], basis)).toBe(needsReason);
});

test('the best prices are no bargain when their freight costs more than they save', () => {
  const far = { ...z, freight: '900' };
  const award = [
    { offer: far, lines: [a] },
    { offer: x, lines: [b] },
  ];
  expect(passesOverCheapest(award, [x, y, far], basis)).toBe(true);
});
