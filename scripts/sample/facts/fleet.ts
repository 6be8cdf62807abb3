import type { VesselType } from '@fairlead/contracts';
import type { Waypoint } from '../../simulator/voyages';
import type { ChartererCode } from './charterers';
import type { divisions } from './company';
import type { EngineCode } from './engines';

export interface Craft {
  code: string;
  name: string;
  type: VesselType;
  division: keyof typeof divisions;
  built: number;
  cost: number;
  /** Length, breadth and draught, in metres. */
  size: [number, number, number];
  grossTonnage: number;
  worksFor: ChartererCode;
  /** The first and last day of her latest job. */
  latestJob: [number, number];
}

export interface Ship extends Craft {
  engine: EngineCode;
  /** The ranks of her safe manning. */
  posts: string[];
  /** Litres in an hour of work, and in her tanks. */
  burn: number;
  tanks: number;
  knots: number;
  route: Waypoint[];
  /** The day since which she has lain alongside, not fit to sail. */
  tiedUpOn?: number;
}

const TUG_CREW = ['MASTER', 'MATE', 'CE', 'AB'];
const BOAT_CREW = ['MASTER', 'EOOW', 'AB'];

const harbourTug = {
  type: 'tug',
  division: 'TOW',
  size: [28.7, 10.4, 4.6],
  grossTonnage: 294,
  engine: '3516',
  posts: TUG_CREW,
  burn: 210,
  tanks: 72_000,
  knots: 9,
  worksFor: 'TERMINAL',
} satisfies Partial<Ship>;

const crewBoat = {
  type: 'crew-boat',
  division: 'OFF',
  size: [26.3, 10.3, 2.2],
  grossTonnage: 167,
  engine: 'C32',
  posts: BOAT_CREW,
  burn: 150,
  tanks: 22_000,
  knots: 20,
  worksFor: 'WIND',
} satisfies Partial<Ship>;

/** Her steering gear waits for a part. */
export const BROKEN_DOWN = 'DUN';
/** Her operating licence has run out. */
export const UNLICENSED = 'SAN';
/** Her cooler is fouled. */
export const RUNS_HOT = 'WHI';

export const ships: Ship[] = [
  {
    ...harbourTug,
    code: 'AVO',
    name: 'Marram Avocet',
    built: 2016,
    cost: 6_400_000,
    latestJob: [-17, 13],
    route: [
      [52.47, 4.53],
      [52.48, 4.3],
      [52.5, 3.95],
    ],
  },
  {
    ...harbourTug,
    code: 'GOD',
    name: 'Marram Godwit',
    built: 2019,
    cost: 7_100_000,
    latestJob: [-9, 19],
    route: [
      [51.99, 4.04],
      [52.02, 3.85],
      [52.0, 3.4],
    ],
  },
  {
    code: RUNS_HOT,
    name: 'Marram Whimbrel',
    type: 'tug',
    division: 'TOW',
    built: 2012,
    cost: 5_800_000,
    size: [32.3, 9.4, 3.3],
    grossTonnage: 327,
    engine: 'KTA50',
    posts: TUG_CREW,
    burn: 240,
    tanks: 120_000,
    knots: 8,
    worksFor: 'CABLE',
    latestJob: [-22, 8],
    route: [
      [52.95, 4.68],
      [52.86, 4.45],
      [52.75, 3.2],
      [52.6, 1.85],
    ],
  },
  {
    ...crewBoat,
    code: 'TUR',
    name: 'Marram Turnstone',
    built: 2021,
    cost: 3_900_000,
    latestJob: [-12, 16],
    route: [
      [53.5, 6.75],
      [53.62, 6.35],
      [54.03, 5.96],
    ],
  },
  {
    ...crewBoat,
    code: UNLICENSED,
    name: 'Marram Sanderling',
    built: 2018,
    cost: 3_400_000,
    latestJob: [-31, -8],
    tiedUpOn: -7,
    route: [
      [52.1, 4.24],
      [52.22, 4.12],
      [52.36, 4.02],
    ],
  },
  {
    code: BROKEN_DOWN,
    name: 'Marram Dunlin',
    type: 'workboat',
    division: 'CIV',
    built: 2010,
    cost: 3_100_000,
    size: [26, 11.5, 2.3],
    grossTonnage: 255,
    engine: 'KTA50',
    posts: TUG_CREW,
    burn: 130,
    tanks: 60_000,
    knots: 7,
    worksFor: 'DREDGE',
    latestJob: [-38, -11],
    tiedUpOn: -10,
    route: [
      [51.43, 3.55],
      [51.42, 3.3],
      [51.36, 3.17],
    ],
  },
  {
    code: 'CUR',
    name: 'Marram Curlew',
    type: 'supply-vessel',
    division: 'OFF',
    built: 2014,
    cost: 14_500_000,
    size: [57.4, 14, 4.8],
    grossTonnage: 1310,
    engine: '6L20',
    posts: ['MASTER', 'MATE', 'CE', '2E', 'AB', 'COOK'],
    burn: 330,
    tanks: 310_000,
    knots: 11,
    worksFor: 'ENERGY',
    latestJob: [-14, 21],
    route: [
      [52.96, 4.7],
      [53.1, 4.45],
      [53.65, 3.9],
      [54.3, 3.4],
    ],
  },
];

/** She has no crew and no engines, and is hired out by the day. */
export const pontoon: Craft = {
  code: 'PON',
  name: 'Marram Pontoon 4',
  type: 'barge',
  division: 'CIV',
  built: 2008,
  cost: 1_250_000,
  size: [50, 18.8, 2.1],
  grossTonnage: 760,
  worksFor: 'DREDGE',
  latestJob: [-41, 30],
};

export const fleet: Craft[] = [...ships, pontoon];
