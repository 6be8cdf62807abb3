import type { GasFault, GasLimits, GasReadings, KeptGasTest } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';

type Reading = string | null | undefined;

function faultUnless(gas: string, reading: Reading, under: string, unit: string): GasFault[] {
  if (!reading) return [{ gas, fault: 'not-measured' }];
  return decimal(reading).lessThan(under) ? [] : [{ gas, fault: 'too-high', reading, under, unit }];
}

function oxygenFault(reading: Reading, { oxygenFrom: from, oxygenTo: to }: GasLimits): GasFault[] {
  if (!reading) return [{ gas: 'Oxygen', fault: 'not-measured' }];
  const isOutside = decimal(reading).lessThan(from) || decimal(reading).greaterThan(to);
  return isOutside ? [{ gas: 'Oxygen', fault: 'out-of-range', reading, from, to }] : [];
}

/** Why an atmosphere is not shown to be safe. A blank is not zero. */
export function faultsOf(readings: GasReadings, limits: GasLimits): GasFault[] {
  const toxic = limits.toxicGases.flatMap(({ gas, underPpm }) => {
    const taken = readings.toxic.filter((reading) => reading.gas.toLowerCase() === gas.toLowerCase());
    return (taken.length > 0 ? taken : [{ ppm: null }]).flatMap(({ ppm }) => faultUnless(gas, ppm, underPpm, ' ppm'));
  });
  const hasLimit = (gas: string): boolean =>
    limits.toxicGases.some((each) => each.gas.toLowerCase() === gas.toLowerCase());
  const unknown = readings.toxic.filter(({ gas, ppm }) => !hasLimit(gas) && Number(ppm ?? 0) > 0);
  return [
    ...oxygenFault(readings.oxygen, limits),
    ...faultUnless('Carbon dioxide', readings.carbonDioxide, limits.carbonDioxideUnder, '%'),
    ...faultUnless('Flammable gas', readings.flammable, limits.flammableUnder, '% of its lower limit'),
    ...toxic,
    ...unknown.map(({ gas, ppm }): GasFault => ({ gas, fault: 'no-limit', reading: ppm ?? '' })),
  ];
}

/** The last failure that still stands. Only a pass that was both taken and entered after a failure lifts it. */
export function standingFailure<Test extends Pick<KeptGasTest, 'number' | 'at' | 'faults'>>(
  tests: readonly Test[],
): Test | undefined {
  const passes = tests.filter(({ faults }) => faults.length === 0);
  return tests.findLast(
    ({ faults, number, at }) => faults.length > 0 && !passes.some((pass) => pass.number > number && pass.at > at),
  );
}
