export type Waypoint = readonly [latitude: number, longitude: number];

export interface Voyage {
  knots: number;
  /** Sailed out and back, with a stay at each end. East of 180 degrees, longitudes count on. */
  route: readonly Waypoint[];
  /** The part of her time that she is under way. Without it, her stays are short. */
  shareAtSea?: number;
}

export type NamedVoyage = Voyage & { vessel: string };

export const voyages: readonly NamedVoyage[] = [
  {
    vessel: 'Northern Petrel',
    knots: 12,
    route: [
      [57.14, -2.03],
      [57.25, -1.2],
      [57.73, 0.97],
    ],
  },
  {
    vessel: 'Harbour Skua',
    knots: 9,
    route: [
      [51.99, 4.04],
      [52.1, 3.9],
      [52.42, 4.35],
      [52.47, 4.52],
    ],
  },
  {
    vessel: 'Sea Gannet',
    knots: 13,
    route: [
      [59.03, 5.5],
      [58.98, 5.1],
      [58.84, 2.55],
    ],
  },
  {
    vessel: 'Wadden Tern',
    knots: 18,
    route: [
      [55.42, 8.25],
      [55.38, 8.0],
      [55.49, 7.84],
      [55.6, 7.58],
    ],
  },
  {
    vessel: 'Dogger Fulmar',
    knots: 11,
    route: [
      [53.56, 0.15],
      [53.62, 0.6],
      [53.89, 1.79],
      [54.75, 1.92],
    ],
  },
  {
    vessel: 'Koro Frigatebird',
    knots: 10,
    route: [
      [-18.2, 178.42],
      [-18.32, 178.8],
      [-18.3, 180.4],
      [-18.2, 181.1],
    ],
  },
];

const HOURS_ALONGSIDE = 2;
const RADIANS = Math.PI / 180;

export interface Passage {
  latitude: number;
  longitude: number;
  course: number;
  /** Zero while she lies alongside. */
  knots: number;
  /** How long since she last left, or arrived. */
  hoursSince: number;
  /** All the hours that she has been under way. */
  hoursRun: number;
}

interface Leg {
  from: Waypoint;
  to: Waypoint;
  miles: number;
  course: number;
}

function legsOf(route: readonly Waypoint[]): Leg[] {
  return route.slice(1).map((to, index) => {
    const from = route[index] ?? to;
    const [north, east] = [to[0] - from[0], (to[1] - from[1]) * Math.cos(from[0] * RADIANS)];
    return { from, to, miles: Math.hypot(north, east) * 60, course: (Math.atan2(east, north) / RADIANS + 360) % 360 };
  });
}

/** Where a vessel is, some hours after she first sailed. She stays where the trip that she is on at `lastHour` ends. */
export function passageAt({ route, knots, shareAtSea }: Voyage, hours: number, lastHour: number): Passage {
  const hoursAtSea = legsOf(route).reduce((miles, leg) => miles + leg.miles, 0) / knots;
  const tripHours = shareAtSea ? hoursAtSea / shareAtSea : hoursAtSea + HOURS_ALONGSIDE;
  const trips = Math.floor(Math.min(hours, lastHour) / tripHours);
  const intoTrip = hours - trips * tripHours;
  const sailed = Math.min(intoTrip, hoursAtSea);

  const legs = legsOf(trips % 2 === 0 ? route : route.toReversed());
  // The way back measures a little differently, and she must end at the berth all the same.
  let miles = (sailed / hoursAtSea) * legs.reduce((whole, each) => whole + each.miles, 0);
  let leg = legs.shift() as Leg;
  while (legs.length > 0 && miles > leg.miles) [miles, leg] = [miles - leg.miles, legs.shift() as Leg];

  const along = (axis: 0 | 1): number => leg.from[axis] + ((leg.to[axis] - leg.from[axis]) * miles) / leg.miles;
  const isAtSea = intoTrip < hoursAtSea;
  return {
    latitude: along(0),
    longitude: ((along(1) + 540) % 360) - 180,
    course: leg.course,
    knots: isAtSea ? knots : 0,
    hoursSince: isAtSea ? intoTrip : intoTrip - hoursAtSea,
    hoursRun: trips * hoursAtSea + sailed,
  };
}
