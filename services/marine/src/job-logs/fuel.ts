import type { FuelGrade, LoggedFuel } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';

/** Tonnes of CO2 from a tonne of fuel: the IMO's conversion factors. */
export const CO2_FACTORS: Record<FuelGrade, string> = {
  diesel: '3.206',
  'light-fuel-oil': '3.151',
  'heavy-fuel-oil': '3.114',
};

/** What is typed. Its opening counts only while no log before it has fuel. */
export type FuelEntry = Omit<LoggedFuel, 'difference' | 'closing' | 'co2'>;

/** What follows from a day's entry and all those before it. */
export interface Tank extends Pick<LoggedFuel, 'opening' | 'difference' | 'closing'> {
  /** All that has been received at a known price, up to and including this day. */
  pricedLitres: string;
  pricedValue: string;
}

export function tankAfter(before: Tank | null, entry: FuelEntry): Tank {
  const { received, price, burnt, delivered, sounding } = entry;
  const opening = before?.closing ?? entry.opening;
  const calculated = decimal(opening).plus(received).minus(burnt).minus(delivered);
  const priced = decimal(price === null ? '0' : received);
  return {
    opening,
    difference: sounding && plain(decimal(sounding).minus(calculated)),
    closing: sounding ?? plain(calculated),
    pricedLitres: plain(priced.plus(before?.pricedLitres ?? '0')),
    pricedValue: plain(priced.times(price ?? '0').plus(before?.pricedValue ?? '0')),
  };
}

/** In tonnes, to the kilogram. */
export function co2Of({ burnt, density, grade }: Pick<FuelEntry, 'burnt' | 'density' | 'grade'>): string {
  return decimal(burnt).times(density).dividedBy(1000).times(CO2_FACTORS[grade]).toFixed(3);
}
