import type { divisions } from './company';
import type { CustomerCode } from './parties';

export interface Charterer {
  contract: string;
  division: keyof typeof divisions;
  dayRate: string;
  /** What its logs count, and the contract pays for. */
  measure?: { name: string; unit: string; price: string; most: number };
  /** The days from today to the contract's end. */
  endsIn: number;
  ceiling?: string;
  jobs: string[];
}

export const charterers = {
  TERMINAL: {
    contract: 'Terminal towage',
    division: 'TOW',
    dayRate: '6200',
    measure: { name: 'Ship moves', unit: 'move', price: '380', most: 5 },
    endsIn: 85,
    jobs: [
      'Berthing assistance, ore quay',
      'Escort duty, outer channel',
      'Storm standby',
      'Berthing assistance, grain quay',
    ],
  },
  WIND: {
    contract: 'Crew transfer, operations and maintenance',
    division: 'OFF',
    dayRate: '3900',
    measure: { name: 'Technicians carried', unit: 'pax', price: '14', most: 24 },
    endsIn: 640,
    ceiling: '3200000',
    jobs: ['Turbine service campaign', 'Blade inspections', 'Substation maintenance', 'Troubleshooting cover'],
  },
  CABLE: {
    contract: 'Export cable installation support',
    division: 'TOW',
    dayRate: '7400',
    endsIn: 210,
    ceiling: '1800000',
    jobs: ['Anchor handling for the lay barge', 'Pre-lay grapnel run', 'Shore-end pull-in', 'Tow of the cable barge'],
  },
  DREDGE: {
    contract: 'Fairway deepening, attendant craft',
    division: 'CIV',
    dayRate: '4800',
    endsIn: 150,
    jobs: [
      'Floating pipeline handling',
      'Plough dredging, inner basin',
      'Buoy relocation',
      'Cutter dredger attendance',
    ],
  },
  ENERGY: {
    contract: 'Platform supply',
    division: 'OFF',
    dayRate: '11800',
    measure: { name: 'Deck cargo', unit: 't', price: '6.5', most: 240 },
    endsIn: 330,
    jobs: ['Supply runs, northern blocks', 'Rig move support', 'Shutdown supply runs', 'Backload of well equipment'],
  },
} satisfies Partial<Record<CustomerCode, Charterer>>;
export type ChartererCode = keyof typeof charterers;
