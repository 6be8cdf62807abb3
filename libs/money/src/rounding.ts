import { decimal, type Figure } from './decimal';

const minorUnits = new Map<string, number>();

/** How many decimal places the currency's amounts have: 2 for USD, 0 for JPY, 3 for KWD. */
export function minorUnitOf(currency: string): number {
  let places = minorUnits.get(currency);
  if (places === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency });
    places = format.resolvedOptions().maximumFractionDigits ?? 2;
    minorUnits.set(currency, places);
  }
  return places;
}

/** The one place where money is rounded: to the minor unit, half away from zero. */
export function toAmount(figure: Figure, currency: string): string {
  const places = minorUnitOf(currency);
  return decimal(figure).toDecimalPlaces(places).toFixed(places);
}

/** A price keeps up to six places, and never shows fewer than its currency has. */
export function toPrice(figure: Figure, currency: string): string {
  const price = decimal(figure).toDecimalPlaces(6);
  return price.toFixed(Math.max(price.decimalPlaces(), minorUnitOf(currency)));
}
