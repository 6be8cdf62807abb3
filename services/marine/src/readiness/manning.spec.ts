import fc from 'fast-check';
import { emptySeats } from './manning';

const DECK = ['deckhand', 'mate', 'master'];
const of = (...ranks) => ranks.map((rankId) => ({ rankId }));
const isSenior = (hand, seat) => DECK.indexOf(hand.rankId) >= DECK.indexOf(seat.rankId);

test("the only master is not used up on the mate's post", () => {
  expect(emptySeats(of('mate', 'master'), of('master', 'mate'), isSenior)).toEqual([]);
  expect(emptySeats(of('deckhand', 'mate', 'master'), of('master', 'master', 'mate'), isSenior)).toEqual([]);
});

test('one person fills one post, and the post reported is the one that has no holder', () => {
  expect(emptySeats(of('mate', 'master'), of('master'), isSenior)).toEqual(of('mate'));
  expect(emptySeats(of('master', 'mate'), of('mate', 'mate'), isSenior)).toEqual(of('master'));
});

test('it leaves as few seats empty as trying every seating does', () => {
  const fewestEmpty = ([seat, ...rest], crew) =>
    seat === undefined
      ? 0
      : Math.min(
          1 + fewestEmpty(rest, crew),
          ...crew
            .filter(({ can }) => can.includes(seat.rankId))
            .map((hand) =>
              fewestEmpty(
                rest,
                crew.filter((other) => other !== hand),
              ),
            ),
        );
  const ranks = ['a', 'b', 'c', 'd'];
  const rankId = fc.constantFrom(...ranks);
  const seats = fc.array(fc.record({ rankId }), { maxLength: 5 });
  const crews = fc.array(fc.record({ rankId, can: fc.subarray(ranks) }), { maxLength: 5 });
  fc.assert(
    fc.property(seats, crews, (posts, crew) => {
      const empty = emptySeats(posts, crew, ({ can }, seat) => can.includes(seat.rankId));
      expect(empty).toHaveLength(fewestEmpty(posts, crew));
    }),
    { seed: 1978, numRuns: 500 },
  );
});
