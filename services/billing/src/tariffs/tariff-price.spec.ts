import { minutesBetween, priceByTariff } from './tariff-price';

const ZONE = 'Europe/Amsterdam';
const WEDNESDAY = '2025-06-04T10:00:00+02:00';
const SUNDAY = '2025-06-08T10:00:00+02:00';

const edition = {
  ...{ validFrom: null, sizeBy: 'gross-tonnage', timed: 'under-way-to-back', firstMinutes: 60, furtherMinutes: 30 },
  bands: [
    { upTo: '5000', first: '420.00', further: '210.00' },
    { upTo: '20000', first: '700.00', further: '350.00' },
  ],
  ...{ minimumMinutes: null, minimum: null, waitingPrice: null, freeWaitingMinutes: 0 },
  ...{ cancellationHours: 2, cancellationRate: '50', nightRate: '25', weekendRate: '50', holidayRate: '100' },
  ...{ nightFrom: '18:00', nightTo: '06:00', weekendDays: ['saturday', 'sunday'] },
};

function price(service = {}, { boats = 1, prices = {}, ...terms } = {}) {
  const tariff = { name: 'Towage', currency: 'EUR', validTo: null, holidays: [], fuelSurcharges: [] };
  const job = { size: '3000', startsAt: WEDNESDAY, minutes: 40, ...service };
  return priceByTariff({ ...tariff, editions: [{ ...edition, ...prices }], ...terms }, job, ZONE, boats);
}

test.each([
  [0, '420.00'],
  [40, '420.00'],
  [60, '420.00'],
  [61, '630.00'],
  [90, '630.00'],
  [95, '840.00'],
])('%i minutes cost %s', (minutes, net) => expect(price({ minutes }).net).toBe(net));

test('a Sunday adds 50%, fuel 8% of that, and a second tug as much again', () => {
  const fuelSurcharges = [{ from: '2025-06-01', rate: '8' }];
  expect(price({ startsAt: SUNDAY }).net).toBe('630.00');
  expect(price({ startsAt: SUNDAY }, { fuelSurcharges }).net).toBe('680.40');
  expect(price({ startsAt: SUNDAY }, { fuelSurcharges, boats: 2 })).toMatchObject({
    net: '1360.80',
    working: '40 min, up to 5,000 GT: first 60 min = 420.00; weekend 50% = 210.00; fuel 8% = 50.40',
  });
});

test('a band includes its upper figure, and a size past the last is refused', () => {
  expect(['5000', '5000.01', '20000'].map((size) => price({ size }).net)).toEqual(['420.00', '700.00', '700.00']);
  expect(() => price({ size: '20001' })).toThrow('Towage goes up to 20,000 GT, and the ship has 20,001 GT');
});

test.each([
  ['2025-06-04T17:59:00+02:00', '420.00'],
  ['2025-06-04T18:00:00+02:00', '525.00'],
  ['2025-06-05T05:59:00+02:00', '525.00'],
  ['2025-06-05T06:00:00+02:00', '420.00'],
  // Friday night runs into Saturday, and Sunday night into Monday.
  ['2025-06-06T23:50:00+02:00', '525.00'],
  ['2025-06-06T22:00:00Z', '630.00'],
  ['2025-06-08T23:50:00+02:00', '630.00'],
  // The same hour in UTC is night before the clocks go forward, and day after.
  ['2025-03-28T04:30:00Z', '525.00'],
  ['2025-03-31T04:30:00Z', '420.00'],
])("a start at %s takes only the highest surcharge on the company's clock", (startsAt, net) => {
  expect(price({ startsAt }).net).toBe(net);
});

test('time is what passed, whatever the clocks did', () => {
  const across = (startsAt, to) => price({ startsAt, minutes: minutesBetween(startsAt, to) }).net;
  expect(across('2025-03-30T01:40:00+01:00', '2025-03-30T03:20:00+02:00')).toBe('630.00');
  expect(across('2025-10-26T02:10:00+02:00', '2025-10-26T02:45:00+01:00')).toBe('1260.00');
});

test('holidays, night hours and weekend days are settable', () => {
  expect(price({ startsAt: SUNDAY }, { holidays: ['2025-06-08'] }).net).toBe('840.00');
  expect(price({}, { prices: { nightFrom: '00:00', nightTo: '11:00' } }).net).toBe('525.00');
  expect(price({ startsAt: SUNDAY }, { prices: { weekendDays: ['friday', 'saturday'] } }).net).toBe('420.00');
});

test('fuel and prices are those of the day on which it starts', () => {
  const fuelSurcharges = [
    { from: '2025-06-01', rate: '8' },
    { from: '2025-06-05', rate: '10' },
  ];
  expect(price({}, { fuelSurcharges }).net).toBe('453.60');
  const editions = [
    { ...edition, validFrom: '2025-01-01' },
    { ...edition, validFrom: '2025-06-05', bands: [{ upTo: '5000', first: '500.00', further: '250.00' }] },
  ];
  const on = (startsAt) => price({ startsAt }, { editions, validTo: '2025-12-31' }).net;
  expect([on('2025-06-04T23:59:00+02:00'), on('2025-06-05T00:00:00+02:00')]).toEqual(['525.00', '625.00']);
  expect(() => on('2024-12-31T12:00:00Z')).toThrow('does not hold on 31 Dec 2024');
  expect(() => on('2026-01-01T12:00:00Z')).toThrow('does not hold on 1 Jan 2026');
});

test('a minimum holds for the time or the charge', () => {
  expect(price({}, { prices: { minimumMinutes: 120 } }).net).toBe('840.00');
  expect(price({}, { prices: { minimum: '500.00' } }).net).toBe('500.00');
  expect(price({ minutes: 61 }, { prices: { minimum: '500.00' } }).net).toBe('630.00');
});

test('waiting is charged at its own price, or else as any other time', () => {
  const waited = { minutes: 100, waitingMinutes: 50 };
  expect(price(waited, { prices: { waitingPrice: '90.00', freeWaitingMinutes: 15 } }).net).toBe('600.00');
  expect(price(waited).net).toBe('840.00');
});

test('free waiting is named in the working, so that its minutes add up', () => {
  const prices = { waitingPrice: '90.00', freeWaitingMinutes: 15 };
  expect(price({ minutes: 70, waitingMinutes: 10 }, { prices })).toMatchObject({
    net: '420.00',
    working: '60 min, up to 5,000 GT: first 60 min = 420.00; waiting 10 min, free = 0.00',
  });
});

test('only a late cancellation is charged, and with no surcharge', () => {
  const cancelled = (cancelledAt) => price({ startsAt: SUNDAY, cancelledAt }).net;
  expect(['08:00', '08:01', '10:30'].map((time) => cancelled(`2025-06-08T${time}:00+02:00`))).toEqual([
    '0.00',
    '210.00',
    '210.00',
  ]);
});

test('a discount comes off last, and the steps add up', () => {
  const fuelSurcharges = [{ from: '2025-06-01', rate: '8' }];
  const { steps, net } = price({ startsAt: SUNDAY, discountRate: '12.5' }, { fuelSurcharges });
  expect([steps.map(({ amount }) => amount), net]).toEqual([['420.00', '210.00', '50.40', '-85.05'], '595.35']);
});
