import { decimal, plain } from '@fairlead/money';

/** A day's figures, in litres and in prices of a litre. */
export interface FuelDay extends Record<'opening' | 'received' | 'burnt' | 'delivered', string> {
  openingPrice?: string | null;
  price: string | null;
  sounding: string | null;
}

export interface FuelAboard {
  closing: string;
  /** What a litre of that day's burn costs. Null until any fuel aboard has had a price. */
  price: string | null;
}

/** Fine enough that a million litres still cost the same to the cent. */
const PLACES = 14;

/** What is received mixes with what is aboard before the day's burn. Fuel with no price takes that of the rest. */
export function aboardAfter(before: FuelAboard | undefined, day: FuelDay): FuelAboard {
  const opening = decimal(before?.closing ?? day.opening);
  const closing = day.sounding ?? plain(opening.plus(day.received).minus(day.burnt).minus(day.delivered));
  const average = before?.price ?? day.openingPrice ?? day.price;
  if (average === null || day.price === null) return { closing, price: average };

  // A correction of an earlier log can leave the tanks below empty.
  const held = opening.clamp(0, Infinity);
  const value = held.times(average).plus(decimal(day.received).times(day.price));
  return { closing, price: plain(value.dividedBy(held.plus(day.received)).toDecimalPlaces(PLACES)) };
}
