import type { ChecklistStep, FailureCause } from '@fairlead/contracts';
import { catalogue, itemNamed, type StockItem } from './catalogue';
import { type EngineCode, GENERATOR } from './engines';
import type { Ship } from './fleet';
import { ENGINE_OIL, GEAR_OIL, GREASE } from './stores-list';

export interface Routine {
  /** The end of its asset's code. */
  on: string;
  title: string;
  kind?: 'inspection';
  /** It falls due by one of these. */
  months?: number;
  runningHours?: number;
  labourHours: number;
  parts: StockItem[];
  checklist: ChecklistStep[];
}

const steps = (...texts: string[]): ChecklistStep[] => texts.map((text) => ({ text }));
const kitOf = (engine: EngineCode): StockItem[] => catalogue.filter((item) => item.carried && item.engine === engine);

export function routinesOf(ship: Ship): Routine[] {
  const engineService = {
    title: '1,000-hour service',
    runningHours: 1000,
    labourHours: 7,
    parts: [itemNamed(ENGINE_OIL), ...kitOf(ship.engine)],
    checklist: [
      ...steps('Take an oil sample', 'Change the oil and all filters', 'Renew the impeller'),
      { text: 'Oil pressure at rated speed', unit: 'bar', low: '3.5', high: '5.5' },
    ],
  };
  const gearOil = {
    title: 'Change the gear oil',
    months: 12,
    labourHours: 3,
    parts: [itemNamed(GEAR_OIL)],
    checklist: steps('Drain, and check the magnet for metal', 'Refill, and run up'),
  };
  return [
    { ...engineService, on: 'MEP' },
    { ...engineService, on: 'MES' },
    { ...gearOil, on: 'GBP' },
    { ...gearOil, on: 'GBS' },
    {
      on: 'DG1',
      title: 'Generator service',
      months: 4,
      labourHours: 3,
      parts: kitOf(GENERATOR),
      checklist: steps('Change the oil and filters', 'Test the shutdowns'),
    },
    {
      on: 'CRN',
      title: 'Grease and inspect the crane',
      months: 3,
      labourHours: 2,
      parts: [itemNamed(GREASE)],
      checklist: steps('Grease the slew ring and pins', 'Inspect the wire, hook and hoses'),
    },
    {
      on: 'FFP',
      title: 'Test the emergency fire pump',
      kind: 'inspection',
      months: 3,
      labourHours: 1,
      parts: [],
      checklist: [
        ...steps('Start it from cold'),
        { text: 'Pressure with two hoses', unit: 'bar', low: '3', high: '7' },
      ],
    },
  ];
}

/** The end of its asset's code, what was reported, its cause, what was done, and the hours of downtime. */
export const defects: [on: string, title: string, cause: FailureCause, findings: string, downtime: number][] = [
  ['MEP', 'Sea water pump leaks at the shaft', 'wear', 'Renewed the seal and both bearings.', 5],
  ['MES', 'High exhaust temperature on one cylinder', 'contamination', 'Changed the injector.', 7],
  ['MES', 'Coolant weeps at the thermostat housing', 'corrosion', 'Faced the housing, and fitted a new gasket.', 3],
  ['TCP', 'Exhaust bellows cracked', 'fatigue', 'Renewed the bellows and its lagging.', 9],
  ['GBS', 'Clutch slow to engage', 'contamination', 'Cleaned the control valve, and changed the filter.', 12],
  ['DG1', 'Generator hunts under load', 'contamination', 'Drained water from the day tank, and bled the system.', 0],
  ['DG2', 'Generator will not start', 'electrical', 'Renewed the starter solenoid.', 0],
  ['CRN', 'Hose burst on the crane jib', 'wear', 'Renewed the hose, and topped up the oil.', 4],
  ['RDR', 'Radar loses its heading input', 'installation', 'Remade a loose terminal.', 0],
  ['DECK', 'Bow fender torn', 'damage', 'Renewed two chains and a fender section.', 6],
];
