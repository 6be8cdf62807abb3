import { gasFaultInWords } from '@fairlead/contracts';
import { faultsOf } from './gas-test';

const limits = {
  gasTestMinutes: 30,
  oxygenFrom: '20.9',
  oxygenTo: '23.5',
  carbonDioxideUnder: '0.5',
  flammableUnder: '1',
  toxicGases: [{ gas: 'Carbon monoxide', underPpm: '10' }],
};
const monoxide = (ppm) => ({ toxic: [{ gas: 'carbon monoxide', ppm }] });
const clean = { oxygen: '20.9', carbonDioxide: '0', flammable: '0', ...monoxide('0') };

test.each([{}, { oxygen: '23.5' }, { carbonDioxide: '0.49' }, { flammable: '0.9' }, monoxide('9.9')])(
  '%j passes',
  (readings) => expect(faultsOf({ ...clean, ...readings }, limits)).toEqual([]),
);

test.each([
  [{ oxygen: '20.8' }, 'Oxygen is 20.8%, and must be from 20.9% to 23.5%.'],
  [{ oxygen: '23.6' }, 'Oxygen is 23.6%, and must be from 20.9% to 23.5%.'],
  [{ carbonDioxide: '0.5' }, 'Carbon dioxide is 0.5%, and must be under 0.5%.'],
  [{ flammable: '1' }, 'Flammable gas is 1% of its lower limit, and must be under 1% of its lower limit.'],
  [monoxide('10'), 'Carbon monoxide is 10 ppm, and must be under 10 ppm.'],
  [{ flammable: null }, 'Flammable gas was not measured.'],
  [monoxide(undefined), 'Carbon monoxide was not measured.'],
  [{ toxic: [] }, 'Carbon monoxide was not measured.'],
])('%j fails', (readings, fault) =>
  expect(faultsOf({ ...clean, ...readings }, limits).map(gasFaultInWords)).toEqual([fault]),
);
