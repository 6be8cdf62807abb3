import { Chance } from '../chance';
import { type EngineCode, engines, GENERATOR, overhaulParts, serviceParts } from './engines';
import type { Ship } from './fleet';
import type { VendorCode } from './parties';
import { type Entry, shelves } from './stores-list';

export const BASE_STORE = 'BASE';

export interface StockItem {
  code: string;
  name: string;
  category: string;
  unit: string;
  vendor: VendorCode;
  /** In euros. */
  price: number;
  /** How many are usually drawn at once. Levels are multiples of it. */
  draw: number;
  /** Whether vessels keep it in their own stores. */
  carried: boolean;
  engine?: EngineCode;
  partNumber?: string;
}

const numbered = (prefix: string, index: number): string => `${prefix}-${String(index + 1).padStart(3, '0')}`;

const generalStores = shelves.flatMap(({ prefix, aboard = [], ashore = [], ...shelf }) =>
  [...aboard, ...ashore].map(([name, price, draw = 1], index): StockItem => ({
    ...shelf,
    code: numbered(prefix, index),
    name,
    price,
    draw,
    carried: index < aboard.length,
  })),
);

function sparesOf(engine: EngineCode): StockItem[] {
  const { model, vendor, dearness } = engines[engine];
  const forService = Object.entries(serviceParts).map(([name, terms]): Entry => [name, ...terms]);
  return [...forService, ...Object.entries(overhaulParts)].map(([name, price, draw = 1]: Entry, index) => {
    const chance = new Chance(engine, name);
    return {
      code: numbered(engine, index),
      name: `${name}, ${model}`,
      category: index < forService.length ? 'Filters and service parts' : 'Engine spares',
      unit: 'EA',
      vendor,
      price: Math.round(price * dearness * 10) / 10,
      draw,
      carried: index < forService.length,
      engine,
      partNumber: `${chance.between(100, 499)}-${chance.between(1000, 9999)}`,
    };
  });
}

export const catalogue = [...generalStores, ...(Object.keys(engines) as EngineCode[]).flatMap(sparesOf)];

export function itemNamed(name: string): StockItem {
  const item = catalogue.find((each) => each.name === name);
  if (!item) throw new Error(`The catalogue has no ${name}.`);
  return item;
}

export function fits({ engine }: StockItem, ship: Ship): boolean {
  return engine === undefined || engine === ship.engine || engine === GENERATOR;
}

export const carriedBy = (ship: Ship): StockItem[] => catalogue.filter((item) => item.carried && fits(item, ship));

export function levelsOf({ carried, draw }: StockItem, store: string): { minimum: number; maximum: number } {
  if (store !== BASE_STORE) return { minimum: draw, maximum: 6 * draw };
  return carried ? { minimum: 7 * draw, maximum: 18 * draw } : { minimum: draw, maximum: 3 * draw };
}

/** Kept by lot or by serial number at the base. Each has its number, its quantity, and the day that it expires. */
export const trackedItems: {
  code: string;
  name: string;
  price: number;
  tracking: 'lot' | 'serial';
  lots: [number: string, quantity: number, expiresOn?: number][];
}[] = [
  {
    code: 'PYR-001',
    name: 'Parachute rocket, red',
    price: 42,
    tracking: 'lot',
    lots: [
      ['R-4471', 8, -12],
      ['R-5208', 24, 610],
    ],
  },
  {
    code: 'PYR-002',
    name: 'Hand flare, red',
    price: 14,
    tracking: 'lot',
    lots: [
      ['H-1930', 12, 41],
      ['H-2264', 24, 700],
    ],
  },
  { code: 'MED-001', name: 'First aid kit, category C', price: 186, tracking: 'lot', lots: [['FA-882', 4, 240]] },
  {
    code: 'RAD-001',
    name: 'Handheld VHF radio',
    price: 365,
    tracking: 'serial',
    lots: [
      ['VH-20417', 1],
      ['VH-20431', 1],
    ],
  },
];

/** Never stocked, and now needed. */
export const STEERING_PUMP = { code: 'HYD-900', name: 'Steering gear pump, 28 cc', price: 4380 };
