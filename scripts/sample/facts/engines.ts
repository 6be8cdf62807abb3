import type { VendorCode } from './parties';

interface Engine {
  make: string;
  model: string;
  powerKw: number;
  vendor: VendorCode;
  /** What its spares cost, against those of a small engine. */
  dearness: number;
}

export const engines = {
  '3516': { make: 'Caterpillar', model: '3516C', powerKw: 1865, vendor: 'GUDGEON', dearness: 2.1 },
  C32: { make: 'Caterpillar', model: 'C32', powerKw: 895, vendor: 'GUDGEON', dearness: 1.4 },
  KTA50: { make: 'Cummins', model: 'KTA50-M2', powerKw: 1193, vendor: 'TAPPET', dearness: 1.6 },
  '6L20': { make: 'Wärtsilä', model: '6L20', powerKw: 1200, vendor: 'GUDGEON', dearness: 2.8 },
  D7: { make: 'Volvo Penta', model: 'D7A', powerKw: 130, vendor: 'TAPPET', dearness: 0.6 },
} satisfies Record<string, Engine>;
export type EngineCode = keyof typeof engines;

/** Every vessel's generators have this engine. */
export const GENERATOR = 'D7';

/** What one service takes: the price for a small engine, and how many. */
export const serviceParts: Record<string, [number, number]> = {
  'Lube oil filter': [31, 3],
  'Fuel filter': [27, 2],
  'Water separator element': [38, 2],
  'Air filter element': [96, 1],
  'Sea water pump impeller': [118, 1],
};

export const overhaulParts: Record<string, number> = {
  'Fuel injector': 610,
  'Injector seal kit': 24,
  'Fuel lift pump': 385,
  'Cylinder head gasket': 142,
  'Rocker cover gasket': 29,
  'Exhaust valve': 88,
  'Inlet valve': 71,
  'Piston ring set': 164,
  'Cylinder liner': 520,
  'Big end bearing': 133,
  Thermostat: 64,
  'Jacket water pump kit': 410,
  'Turbocharger cartridge': 2150,
  'Exhaust bellows': 295,
  'Starter motor': 940,
  'Alternator belt': 36,
  'Oil pressure sender': 112,
  'Coolant temperature sender': 74,
  'Cooler zinc rod': 9,
  'Main bearing': 176,
  'Valve spring': 21,
  'Valve guide': 33,
  'High-pressure fuel pipe': 84,
  'Oil cooler gasket set': 57,
  'Crankshaft seal': 92,
  'Speed pickup': 138,
  'Stop solenoid': 215,
};
