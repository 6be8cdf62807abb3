export interface Seat {
  rankId: string;
}

/**
 * The seats that stay empty when as many as possible are filled. Someone who is seated moves to another seat that
 * they fit whenever that makes room, so no order of the crew can invent a shortage.
 */
export function emptySeats<Place extends Seat, Hand extends Seat>(
  seats: readonly Place[],
  crew: readonly Hand[],
  fits: (hand: Hand, seat: Place) => boolean,
): Place[] {
  const seated = new Map<Hand, Place>();

  function fill(seat: Place, asked: Set<Hand>): boolean {
    return crew.some((hand) => {
      if (asked.has(hand) || !fits(hand, seat)) return false;
      asked.add(hand);
      const present = seated.get(hand);
      if (present && !fill(present, asked)) return false;
      seated.set(hand, seat);
      return true;
    });
  }

  // A filled seat stays filled. So those that have their own holder go first, and the one reported is truly vacant.
  const unclaimed = new Set(crew);
  const held = seats.filter((seat) => {
    const holder = [...unclaimed].find((hand) => hand.rankId === seat.rankId && fits(hand, seat));
    return holder !== undefined && unclaimed.delete(holder);
  });
  return [...held, ...seats.filter((seat) => !held.includes(seat))].filter((seat) => !fill(seat, new Set()));
}
