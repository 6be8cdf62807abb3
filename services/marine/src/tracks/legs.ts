import type { Fix, Track } from '@fairlead/contracts';

export const MINUTE_MS = 60_000;
export const METRES_IN_A_MILE = 1852;
/** Below this she is lying still, and swings or drifts. */
export const STOPPED_KNOTS = 1;

const EARTH_RADIUS_METRES = 6_371_000;
/** Nothing is known of a longer silence. */
const LONGEST_LEG_MS = 60 * MINUTE_MS;

type Place = Pick<Fix, 'latitude' | 'longitude'>;

/** The time between two samples, in milliseconds, and how fast she went in it. */
export interface Leg {
  from: number;
  to: number;
  knots: number;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function metresBetween(a: Place, b: Place): number {
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const across = Math.cos(radians(a.latitude)) * Math.cos(radians(b.latitude)) * haversine(b.longitude - a.longitude);
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.sqrt(Math.min(haversine(b.latitude - a.latitude) + across, 1)));
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, at) => [items[at] as Item, item]);
}

export function knotsBetween(a: Fix, b: Fix): number {
  return metresBetween(a, b) / METRES_IN_A_MILE / ((Date.parse(b.at) - Date.parse(a.at)) / (60 * MINUTE_MS));
}

/** By her reported speed, or else by her fixes. The lower of two reports counts, so a stray one proves nothing. */
export function legsOf({ speeds, fixes }: Pick<Track, 'speeds' | 'fixes'>): Leg[] {
  const leg = (a: { at: string }, b: { at: string }, knots: number): Leg => ({
    from: Date.parse(a.at),
    to: Date.parse(b.at),
    knots,
  });
  const legs =
    speeds.length > 1
      ? pairsOf(speeds).map(([a, b]) => leg(a, b, Math.min(a.knots, b.knots)))
      : pairsOf(fixes).map(([a, b]) => leg(a, b, knotsBetween(a, b)));
  return legs.filter(({ from, to }) => to - from <= LONGEST_LEG_MS);
}
