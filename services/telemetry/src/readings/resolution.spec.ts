import fc from 'fast-check';
import { gapsIn, rollUpFor, splitRange } from './resolution';

const [HOUR, YEAR] = [3_600_000, 365 * 24 * 3_600_000];

test('up to a year, a chart reads a bounded number of roll-ups, and they cover its period exactly', () => {
  const check = (from, length) => {
    const pieces = splitRange(from, from + length, rollUpFor(length));
    expect([from, ...pieces.map(({ to }) => to)]).toEqual([...pieces.map((piece) => piece.from), from + length]);

    const rolledUp = pieces.filter(({ seconds }) => seconds > 0);
    expect(
      rolledUp.filter((piece) => piece.from % (piece.seconds * 1000) || piece.to % (piece.seconds * 1000)),
    ).toEqual([]);
    expect(rolledUp.reduce((rows, piece) => rows + (piece.to - piece.from) / piece.seconds / 1000, 0)).toBeLessThan(
      5300,
    );
    expect(pieces.filter((piece) => piece.seconds === 0 && piece.to - piece.from >= 60_000)).toEqual([]);
  };
  fc.assert(fc.property(fc.integer({ min: 0, max: 60 * YEAR }), fc.integer({ min: 5 * HOUR, max: YEAR }), check), {
    seed: 7,
  });
});

test('a gap is a distance well beyond the usual one', () => {
  expect(gapsIn([0, 10, 21, 30, 90, 100], 1)).toEqual([false, false, false, false, true, false]);
  expect(gapsIn([0, 1, 2, 60, 120], 60)).toEqual([false, false, false, false, false]);
});
