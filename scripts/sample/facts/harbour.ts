/** Two small tugs that work the port by its tariff, each with her skipper. */
export const harbourTugs = [
  { code: 'RED', name: 'Marram Redshank', skipper: { code: 'C201', firstName: 'Ilse', lastName: 'Bollard' } },
  { code: 'RUF', name: 'Marram Ruff', skipper: { code: 'C202', firstName: 'Teun', lastName: 'Fenderman' } },
];

export const berths = [
  { code: 'ROADS', name: 'Outer roads', latitude: 52.485, longitude: 4.47 },
  { code: 'ORE', name: 'Ore quay', latitude: 52.472, longitude: 4.58 },
  { code: 'GRAIN', name: 'Grain quay', latitude: 52.459, longitude: 4.64 },
];

export const agents = [
  { code: 'TIDEWAY', name: 'Tideway Ship Agency', email: 'accounts@tideway.example', invoicedWeekly: true },
  { code: 'LANTERN', name: 'Lantern Line', email: 'payables@lantern.example' },
];

export interface PortCall {
  day: number;
  hour: number;
  agent: string;
  shipName: string;
  grossTonnage: string;
  from: string;
  to: string;
  boats: number;
  /** Those that are assigned. */
  tugs: string[];
  minutes: number;
}

const amber = { agent: 'TIDEWAY', shipName: 'Amber Gannet', grossTonnage: '4100', boats: 1, minutes: 40 };
const basalt = { agent: 'TIDEWAY', shipName: 'Basalt Trader', grossTonnage: '18400', boats: 2, minutes: 95 };
const lantern = { agent: 'LANTERN', shipName: 'Lantern Dawn', grossTonnage: '7600', boats: 1, minutes: 65 };
const inwards = (to: string): Pick<PortCall, 'from' | 'to'> => ({ from: 'Outer roads', to });
const outwards = (from: string): Pick<PortCall, 'from' | 'to'> => ({ from, to: 'Outer roads' });

export const portCalls: PortCall[] = [
  { ...amber, ...inwards('Grain quay'), day: -9, hour: 9, tugs: ['RED'] },
  { ...basalt, ...inwards('Ore quay'), day: -8, hour: 19, tugs: ['RED', 'RUF'] },
  { ...lantern, ...inwards('Grain quay'), day: -2, hour: 11, tugs: ['RUF'] },
  { ...amber, ...outwards('Grain quay'), day: -1, hour: 14, tugs: ['RED'] },
  { ...lantern, ...outwards('Grain quay'), day: 0, hour: 10, tugs: ['RED'] },
  { ...basalt, ...outwards('Ore quay'), day: 0, hour: 14, tugs: [] },
  { ...amber, ...inwards('Ore quay'), day: 1, hour: 7, tugs: [] },
];
