/** A device is on an asset, or on none, from a time until its next move. */
export interface Move {
  assetId: string | null;
  /** Null for the first mounting of a device that has measured nowhere else. */
  from: string | null;
}

/** A stretch of a device's time, in milliseconds. `to` is not part of it. */
export interface Stay {
  assetId: string | null;
  from: number;
  to: number;
}

/** Later than any reading, and still a time that PostgreSQL and RFC 3339 can hold. */
export const END_OF_TIME = Date.UTC(9999, 0, 1);

const startOf = ({ from }: Move): number => (from === null ? 0 : Date.parse(from));

/** The move replaces all that come at or after its time, which is how a wrong one is corrected. */
export function withMove(moves: readonly Move[], move: Move): Move[] {
  const earlier = moves.filter((each) => startOf(each) < startOf(move));
  return (earlier.at(-1)?.assetId ?? null) === move.assetId ? earlier : [...earlier, move];
}

/** All of time, cut at each move. */
export function staysOf(moves: readonly Move[]): Stay[] {
  return [{ assetId: null, from: null }, ...moves]
    .map((move, index) => {
      const next = moves[index];
      return { assetId: move.assetId, from: startOf(move), to: next ? startOf(next) : END_OF_TIME };
    })
    .filter(({ from, to }) => from < to);
}

export function assetAt(moves: readonly Move[], at: number): string | null {
  return moves.findLast((move) => startOf(move) <= at)?.assetId ?? null;
}
