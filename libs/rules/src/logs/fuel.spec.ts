import { co2Of, tankAfter } from './fuel';

const still = { opening: '0', received: '0', price: null, burnt: '0', delivered: '0', sounding: null };
const yesterday = tankAfter(null, { ...still, opening: '42000' });
const today = { ...still, received: '10000', burnt: '3600', delivered: '2000' };

test('42,000 + 10,000 received - 3,600 burnt - 2,000 delivered closes at 46,400', () => {
  expect(tankAfter(yesterday, today)).toMatchObject({ opening: '42000', closing: '46400', difference: null });
});

test('a sounding sets the close, shows the difference, and opens the next day', () => {
  const sounded = tankAfter(yesterday, { ...today, sounding: '46150' });
  expect(sounded).toMatchObject({ closing: '46150', difference: '-250' });
  expect(tankAfter(sounded, { ...still, opening: '1' }).opening).toBe('46150');
});

test('3,600 litres of diesel at 0.850 emit 9.810 tonnes', () => {
  expect(co2Of({ burnt: '3600', density: '0.850', grade: 'diesel' })).toBe('9.810');
});

test('fuel has no price until a receipt or an opening gives one', () => {
  const unpriced = tankAfter(yesterday, today);
  expect(unpriced).toMatchObject({ opensUnpriced: true, closesUnpriced: true });
  for (const priced of [{ price: '0.8' }, { openingPrice: '0.7' }]) {
    expect(tankAfter(tankAfter(unpriced, { ...today, ...priced }), today)).toMatchObject({ opensUnpriced: false });
  }
});
