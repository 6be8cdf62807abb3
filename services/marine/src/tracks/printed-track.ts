import type { Fix, Track } from '@fairlead/contracts';
import { MUTED, type Printed, printedFigure, SEA } from '@fairlead/service-kit';
import { legsOf, METRES_IN_A_MILE, metresBetween, pairsOf, radians } from './legs';

const BOX = { width: 240, height: 140, margin: 8 };
/** In degrees. A vessel that lies still is a dot, and not her receiver's scatter drawn large. */
const LEAST_EXTENT = 0.02;

function positionInWords({ latitude, longitude }: Fix): string {
  const part = (degrees: number, [plus, minus]: string): string =>
    `${Math.abs(degrees).toFixed(4)}° ${(degrees < 0 ? minus : plus) ?? ''}`;
  return `${part(latitude, 'NS')}, ${part(longitude, 'EW')}`;
}

/** North is up. Longitudes count from the first fix, so a track may cross 180 degrees. */
function drawn(stretches: readonly Fix[][], first: Fix): Printed {
  const flat = ({ latitude, longitude }: Fix): [number, number] => [
    (((longitude - first.longitude + 540) % 360) - 180) * Math.cos(radians(first.latitude)),
    first.latitude - latitude,
  ];
  const [across, down] = ([0, 1] as const).map((axis) => {
    const values = stretches.flat().map((fix) => flat(fix)[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, extent: Math.max(most - least, LEAST_EXTENT) };
  }) as [Record<'middle' | 'extent', number>, Record<'middle' | 'extent', number>];
  const { width, height, margin } = BOX;
  const scale = Math.min((width - 2 * margin) / across.extent, (height - 2 * margin) / down.extent);
  const point = (fix: Fix): { x: number; y: number } => {
    const [x, y] = flat(fix);
    return { x: width / 2 + (x - across.middle) * scale, y: height / 2 + (y - down.middle) * scale };
  };
  return {
    canvas: [
      { type: 'rect', x: 0, y: 0, w: width, h: height, lineWidth: 0.6, lineColor: MUTED },
      ...stretches.map((fixes) => ({ type: 'polyline' as const, points: fixes.map(point), lineColor: SEA })),
      { type: 'ellipse', ...point(first), r1: 2.5, r2: 2.5, color: SEA },
    ],
  };
}

function engineLines(tracks: readonly Track[]): string[] {
  const hours = (figure: number): string => printedFigure(figure.toFixed(1));
  const shown = (figure: number): number => Number(figure.toFixed(1));
  const counters = tracks.flatMap(({ engines }) => engines);
  return [...new Set(counters.map(({ name }) => name))].map((name) => {
    const own = counters.filter((counter) => counter.name === name);
    const run = own.reduce((total, { first, last }) => total + Math.max(shown(last) - shown(first), 0), 0);
    return `${name}: ${hours(run)} h run, from ${hours(own[0]?.first ?? 0)} to ${hours(own.at(-1)?.last ?? 0)}`;
  });
}

/** Each track is one stretch of a day's work. With no telemetry, nothing is printed. */
export function printedTracks(tracks: readonly Track[]): Printed[] {
  const stretches = tracks.map(({ fixes }) => fixes).filter((fixes) => fixes.length > 1);
  const [first, last] = [stretches[0]?.[0], stretches.at(-1)?.at(-1)];
  const metres = stretches.flatMap(pairsOf).reduce((total, [a, b]) => total + metresBetween(a, b), 0);
  const speeds = tracks.flatMap(legsOf).map(({ knots }) => knots);
  const facts = [
    ...(first && last
      ? [
          `From ${positionInWords(first)} (the dot)`,
          `To ${positionInWords(last)}`,
          `Distance: ${printedFigure((metres / METRES_IN_A_MILE).toFixed(1))} nautical miles`,
        ]
      : []),
    ...(speeds.length > 0 ? [`Highest speed: ${Math.max(...speeds).toFixed(1)} knots`] : []),
    ...engineLines(tracks),
  ];
  if (facts.length === 0) return [];
  const heading = { text: 'As her instruments recorded it', color: MUTED, fontSize: 8, marginBottom: 3 };
  const columns = [...(first ? [{ width: BOX.width, stack: [drawn(stretches, first)] }] : []), { stack: facts }];
  return [{ stack: [heading, { columns, columnGap: 16 }], unbreakable: true, marginBottom: 14 }];
}
