export interface Dial {
  at: number;
  value: number;
}

/** The reading that a meter was last given. */
export interface FedReading extends Dial {
  /** It was lower than the one before, so the next one matters however soon it comes. */
  fell?: boolean;
}

const USUAL_INTERVAL_MS = 10 * 60_000;
const SHORTEST_INTERVAL_MS = 60_000;

function isDue(last: FedReading, value: number, at: number): boolean {
  if (value === last.value) return false;
  if (last.fell) return true;
  // Schedules fall due at whole numbers, so a dial that passes one does not wait for the usual interval.
  return at - last.at >= (Math.floor(value) > Math.floor(last.value) ? SHORTEST_INTERVAL_MS : USUAL_INTERVAL_MS);
}

/**
 * A device may send its dial every second, and a meter needs few of those: a changed value now and then, and the
 * values on both sides of a fall. The last is `waiting` if it is news, but it is too soon to feed it.
 */
export function thinReadings(
  lastFed: FedReading | null,
  dials: readonly Dial[],
  now: number,
): { fed: FedReading[]; waiting: boolean } {
  const fed: FedReading[] = [];
  let last = lastFed;
  let passedOver: Dial | undefined;

  for (const dial of dials) {
    const before = passedOver ?? last;
    const fell = before !== null && dial.value < before.value;
    if (fell && passedOver) fed.push(passedOver);

    if (!last || fell || isDue(last, dial.value, dial.at)) {
      fed.push((last = { ...dial, fell }));
      passedOver = undefined;
    } else {
      passedOver = dial.value === last.value ? undefined : dial;
    }
  }

  if (last && passedOver && isDue(last, passedOver.value, now)) return { fed: [...fed, passedOver], waiting: false };
  return { fed, waiting: passedOver !== undefined };
}
