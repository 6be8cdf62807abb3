/** Longitude, then latitude. */
export type Point = [number, number];

export interface MapView {
  centre: Point;
  /** Pixels for one radian of longitude. */
  scale: number;
}

const RADIANS = Math.PI / 180;
const MAX_LATITUDE = 82;
/** Beyond this the coastline, which is drawn for 1:50 million, says nothing more. */
const CLOSEST_FIT = 20_000;

const northing = (latitude: number): number =>
  Math.asinh(Math.tan(Math.min(Math.max(latitude, -MAX_LATITUDE), MAX_LATITUDE) * RADIANS));
const latitudeAt = (north: number): number => Math.atan(Math.sinh(north)) / RADIANS;

/** The shortest stretch of longitude that holds them all: the globe, less the widest gap between two. */
function longitudeSpan(longitudes: readonly number[]): { west: number; degrees: number } {
  const sorted = longitudes.toSorted((a, b) => a - b);
  const gaps = sorted.map((longitude, index) => longitude - (sorted[index - 1] ?? (sorted.at(-1) ?? 0) - 360));
  const widest = Math.max(...gaps);
  return { west: sorted[gaps.indexOf(widest)] ?? 0, degrees: 360 - widest };
}

/** The Mercator view that shows all the points, whichever side of 180 degrees they are on. */
export function viewOf(points: readonly Point[], width: number, height: number): MapView {
  const { west, degrees } = longitudeSpan(points.map(([longitude]) => longitude));
  const northings = points.map(([, latitude]) => northing(latitude));
  const [south, north] = [Math.min(...northings), Math.max(...northings)];
  return {
    centre: [west + degrees / 2, latitudeAt((south + north) / 2)],
    scale: Math.min((0.7 * width) / (degrees * RADIANS), (0.7 * height) / (north - south), CLOSEST_FIT),
  };
}

/** The view after the map is dragged by some pixels. */
export function dragged({ centre: [longitude, latitude], scale }: MapView, right: number, down: number): MapView {
  return { centre: [longitude - right / scale / RADIANS, latitudeAt(northing(latitude) + down / scale)], scale };
}

export function zoomed({ centre, scale }: MapView, factor: number): MapView {
  return { centre, scale: Math.min(Math.max(scale * factor, 50), 2_000_000) };
}
