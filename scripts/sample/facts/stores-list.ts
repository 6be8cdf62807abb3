import type { VendorCode } from './parties';

/** A name, a price in euros, and how many are usually drawn at once if that is more than one. */
export type Entry = [name: string, price: number, draw?: number];

export interface Shelf {
  prefix: string;
  category: string;
  vendor: VendorCode;
  unit: string;
  /** What every vessel carries. */
  aboard?: Entry[];
  /** What is kept only at the base. */
  ashore?: Entry[];
}

function sized(name: string, prices: Record<string, number>, draw?: number): Entry[] {
  return Object.entries(prices).map(([size, price]) => [`${name}, ${size}`, price, draw]);
}

export const ENGINE_OIL = 'Engine oil 15W-40';
export const GEAR_OIL = 'Gear oil ISO 150';
export const GREASE = 'Lithium grease EP2, 400 g';

export const shelves: Shelf[] = [
  {
    prefix: 'LUB',
    category: 'Lubricants',
    vendor: 'SLICK',
    unit: 'L',
    aboard: [
      [ENGINE_OIL, 3.85, 200],
      [GEAR_OIL, 4.6, 80],
      ['Hydraulic oil ISO 46', 3.2, 60],
      ['Coolant, premixed', 2.7, 40],
      ['Bilge degreaser', 4.1, 20],
    ],
    ashore: [
      ['Compressor oil ISO 100', 7.9, 20],
      ['Stern tube oil, biodegradable', 11.4, 20],
      ['Fuel biocide', 38, 5],
    ],
  },
  {
    prefix: 'GRS',
    category: 'Lubricants',
    vendor: 'SLICK',
    unit: 'EA',
    aboard: [
      [GREASE, 5.4, 12],
      ['Wire rope dressing, 5 kg', 68],
    ],
    ashore: [
      ['Open gear grease, 18 kg', 214],
      ['Anti-seize paste, 500 g', 19, 4],
      ['Oil sample kit', 23, 10],
    ],
  },
  {
    prefix: 'ROP',
    category: 'Ropes and wires',
    vendor: 'HAWSER',
    unit: 'M',
    aboard: [
      ['Heaving line, 10 mm', 0.9, 60],
      ['Messenger line, 24 mm', 4.2, 50],
    ],
    ashore: [
      ...sized('Mooring line, 8-strand', { '32 mm': 6.8, '40 mm': 10.4, '48 mm': 14.9, '56 mm': 20.5 }, 110),
      ...sized('HMPE towline', { '40 mm': 58, '52 mm': 96 }, 60),
      ...sized('Wire rope 6x36', { '16 mm': 5.6, '22 mm': 9.8, '32 mm': 19.4, '44 mm': 36 }, 100),
      ...sized('Stud link chain', { '22 mm': 41, '28 mm': 66 }, 28),
    ],
  },
  {
    prefix: 'RIG',
    category: 'Deck gear',
    vendor: 'HAWSER',
    unit: 'EA',
    aboard: [
      ['Ratchet strap, 5 t', 21, 4],
      ['Chafe sleeve, 2 m', 84],
    ],
    ashore: [
      ...sized('Bow shackle', { '4.75 t': 14, '8.5 t': 29, '17 t': 78, '35 t': 235, '55 t': 520, '85 t': 1140 }, 2),
      ...sized('Round sling', { '2 t': 17, '5 t': 44, '10 t': 118 }, 2),
      ...sized('Wire thimble', { '16 mm': 4, '22 mm': 9, '32 mm': 24 }, 4),
      ...sized('Towing pennant', { '10 m': 1380, '20 m': 2240 }),
      ...sized('Aircraft tyre fender', { '1.1 m': 190, '1.3 m': 265 }, 2),
      ...sized('Hull anode, aluminium', { '2.5 kg': 27, '5 kg': 48, '10 kg': 89 }, 8),
      ['Snatch block, 12 t', 465],
    ],
  },
  {
    prefix: 'PNT',
    category: 'Paint',
    vendor: 'BOOTTOP',
    unit: 'L',
    aboard: [
      ['Epoxy primer, grey', 14.5, 10],
      ['Deck paint, non-slip green', 17.8, 20],
      ['Thinner', 6.9, 5],
    ],
    ashore: [
      ...sized('Topcoat', { white: 19.2, black: 17.4, 'signal yellow': 23.6, 'hull blue': 21.3, red: 22.8 }, 20),
      ['Antifouling, red', 34, 60],
      ['Bilge paint', 15.1, 10],
    ],
  },
  {
    prefix: 'CON',
    category: 'Consumables',
    vendor: 'OAKUM',
    unit: 'EA',
    aboard: [
      ['Cotton rags, 10 kg', 24, 2],
      ['Absorbent pads, pack of 100', 46],
      ['Hand cleaner, 4 L', 22, 2],
      ['Refuse sacks, roll of 50', 11, 4],
      ['Drinking water filter', 33, 2],
      ['Paint roller set', 7.5, 6],
    ],
    ashore: [
      ...sized('Hose clip, stainless', { '12-22 mm': 1.1, '25-40 mm': 1.4, '50-70 mm': 1.9, '80-100 mm': 2.6 }, 20),
      ...sized('Gasket sheet', { '1 mm': 42, '2 mm': 71, '3 mm': 104 }),
      ['Gasket sealant', 12.6, 6],
      ['Thread locker, 50 ml', 21, 3],
      ['Deck scrubber', 13, 4],
      ['Deck wash hose, 25 m', 74],
    ],
  },
  {
    prefix: 'ELE',
    category: 'Electrical',
    vendor: 'BUSBAR',
    unit: 'EA',
    aboard: [
      ['Navigation lamp, 24 V 40 W', 8.7, 4],
      ['LED tube, 1200 mm', 13.9, 4],
      ['Cable ties, bag of 100', 6.2, 3],
    ],
    ashore: [
      ...sized('Circuit breaker', { '6 A': 18, '10 A': 18, '16 A': 19, '32 A': 27, '63 A': 54 }, 2),
      ...sized('Contactor, 24 V coil', { '4 kW': 46, '11 kW': 92, '22 kW': 188 }),
      ...sized('Cable gland, brass', { M16: 3.1, M20: 3.8, M25: 5.9 }, 10),
      ...sized('Starter battery, AGM', { '140 Ah': 315, '220 Ah': 468 }, 2),
      ['LED floodlight, 150 W', 285],
      ['Searchlight lamp, 1000 W', 97],
      ['Bilge level switch', 124],
      ['Wiper blade, 800 mm', 39, 2],
      ['Smoke detector', 88],
    ],
  },
  {
    prefix: 'HYD',
    category: 'Pumps and hydraulics',
    vendor: 'SEACOCK',
    unit: 'EA',
    aboard: [['Hydraulic return filter', 72, 2]],
    ashore: [
      ...sized('Hydraulic hose, 2 m', { DN10: 38, DN12: 45, DN19: 69, DN25: 104 }, 2),
      ...sized('Ball valve, bronze', { DN15: 19, DN25: 37, DN40: 78, DN50: 121 }, 2),
      ...sized('Butterfly valve', { DN80: 164, DN100: 208, DN150: 342 }),
      ...sized('Mechanical seal', { '25 mm': 96, '35 mm': 148, '45 mm': 223 }),
      ...sized('Ball bearing', { '6205-2RS': 9, '6308-2RS': 27, '6312-2RS': 74 }, 2),
      ['Solenoid valve, 4/3-way', 336],
      ['Pressure gauge, 250 bar', 34, 2],
      ['Winch brake lining', 590],
      ['Sea strainer basket', 176],
    ],
  },
  {
    prefix: 'SAF',
    category: 'Safety',
    vendor: 'LIFEBUOY',
    unit: 'EA',
    aboard: [
      ['Rigger gloves, pair', 6.4, 12],
      ['Safety glasses', 5.8, 6],
      ['Ear plugs, box of 200', 31],
    ],
    ashore: [
      ...sized('Coverall, flame retardant', { M: 64, L: 64, XL: 64, XXL: 69 }, 3),
      ...sized('Safety boots', { 'size 41': 82, 'size 43': 82, 'size 45': 82 }, 2),
      ...sized('Fire extinguisher', { 'powder 6 kg': 58, 'foam 9 L': 74, 'CO2 5 kg': 112 }, 2),
      ['Lifejacket, 275 N', 168, 2],
      ['Lifejacket re-arming kit', 27, 4],
      ['Immersion suit', 295],
      ['Lifebuoy with light', 104],
      ['Fire hose, 20 m', 139],
      ['Safety harness', 146],
    ],
  },
  {
    prefix: 'FAS',
    category: 'Fasteners and tools',
    vendor: 'CLEVIS',
    unit: 'EA',
    aboard: [
      ['Cutting disc, 125 mm', 1.3, 25],
      ['Flap disc, 125 mm', 3.4, 10],
    ],
    ashore: [
      ...sized('Hex bolt A4', { M8x30: 0.4, M10x40: 0.8, M12x50: 1.4, M16x60: 3.1, M20x80: 6.2 }, 50),
      ...sized('Lock nut A4', { M8: 0.15, M10: 0.3, M12: 0.5, M16: 1.1, M20: 2.3 }, 50),
      ...sized('Washer A4', { M8: 0.05, M10: 0.1, M12: 0.15, M16: 0.3, M20: 0.5 }, 100),
      ...sized('Welding rods 7018, 5 kg', { '2.5 mm': 34, '3.2 mm': 32, '4 mm': 31 }),
      ['Needle scaler', 218],
      ['Grease gun', 37],
    ],
  },
];
