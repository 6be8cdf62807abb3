import { CO2_FACTORS, type LoggedFuel } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';

/** What is typed. Its opening counts only while no log before it has fuel. */
export type FuelEntry = Omit<LoggedFuel, 'opensUnpriced' | 'difference' | 'closing' | 'co2'>;

/** What follows from a day's entry and all those before it. */
export interface Tank extends Pick<LoggedFuel, 'opening' | 'opensUnpriced' | 'difference' | 'closing'> {
  /** Neither this log nor one before it gives a price. The journal costs the burn. */
  closesUnpriced: boolean;
}

export function tankAfter(before: Tank | null, entry: FuelEntry): Tank {
  const { received, price, burnt, delivered, sounding } = entry;
  const opening = before?.closing ?? entry.opening;
  const calculated = decimal(opening).plus(received).minus(burnt).minus(delivered);
  const opensUnpriced = before?.closesUnpriced ?? true;
  return {
    opening,
    difference: sounding && plain(decimal(sounding).minus(calculated)),
    closing: sounding ?? plain(calculated),
    opensUnpriced,
    closesUnpriced: opensUnpriced && !price && !entry.openingPrice,
  };
}

/** In tonnes, to the kilogram. */
export function co2Of({ burnt, density, grade }: Pick<FuelEntry, 'burnt' | 'density' | 'grade'>): string {
  return decimal(burnt).times(density).dividedBy(1000).times(CO2_FACTORS[grade]).toFixed(3);
}
