import type { Row } from '../../simulator/api';
import { engines, GENERATOR } from './engines';
import type { Ship } from './fleet';

/** The end of its code, its name, the end of its parent's code, and its other fields. */
type Part = [code: string, name: string, parent?: string, fields?: Row];

export const LIFTING = { code: 'LIFT', name: 'Lifting appliances', requiredCertificates: ['Load test'] };
export const LIFERAFTS = { code: 'RAFT', name: 'Liferafts', requiredCertificates: ['Annual service'] };

function partsOf(ship: Ship): Part[] {
  const [main, generator] = [engines[ship.engine], engines[GENERATOR]].map(({ make, model }) => ({ make, model }));
  const sides = Object.entries({ P: 'Port', S: 'Starboard' });
  const winch: Part = ['WIN', 'Towing winch', 'DECK', { criticality: 'high' }];
  return [
    ['PROP', 'Propulsion'],
    ...sides.flatMap(([side, word]): Part[] => [
      [`ME${side}`, `${word} main engine`, 'PROP', { ...main, criticality: 'high' }],
      [`TC${side}`, `${word} turbocharger`, `ME${side}`],
      [`GB${side}`, `${word} gearbox`, 'PROP', { make: 'Reintjes', model: 'WAF 665' }],
    ]),
    ['STG', 'Steering gear', 'PROP', { criticality: 'critical' }],
    ['ELEC', 'Electrical plant'],
    ['DG1', 'Generator 1', 'ELEC', generator],
    ['DG2', 'Generator 2', 'ELEC', { ...generator, status: 'standby' }],
    ['DECK', 'Deck machinery'],
    ['CRN', 'Deck crane', 'DECK', { make: 'Palfinger', model: 'PK 15500 M', categoryCode: LIFTING.code }],
    ...(ship.type === 'crew-boat' ? [] : [winch]),
    ['SAFE', 'Safety equipment'],
    ['FFP', 'Emergency fire pump', 'SAFE', { make: 'Desmi', model: 'SA 50', criticality: 'critical' }],
    ['RFT', 'Liferaft', 'SAFE', { make: 'Viking', model: '12 DK+', categoryCode: LIFERAFTS.code }],
    ['RDR', 'Radar', 'ELEC', { make: 'Furuno', model: 'FAR-1518' }],
  ];
}

/** Her tree of equipment, as rows to import. Each name says whose it is, since sisters have the same. */
export function equipmentOf(ship: Ship): Row[] {
  const shortName = ship.name.split(' ').at(-1) ?? '';
  return partsOf(ship).map(([code, name, parent, fields]) => ({
    code: `${ship.code}-${code}`,
    name: `${name}, ${shortName}`,
    parentCode: parent ? `${ship.code}-${parent}` : ship.code,
    kind: parent ? 'component' : 'system',
    ...fields,
  }));
}

export const shorePlant: Row[] = [
  { code: 'QCR', name: 'Quay crane, 25 t', categoryCode: LIFTING.code, purchaseCost: 410_000, usefulLifeYears: 20 },
  { code: 'FLT', name: 'Forklift, 5 t', categoryCode: LIFTING.code, purchaseCost: 58_000, usefulLifeYears: 12 },
  { code: 'CMP', name: 'Workshop air compressor', purchaseCost: 9400, usefulLifeYears: 10 },
];
