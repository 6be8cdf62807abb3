import { type FuelDraft, type LoggedFuel, printedDay } from '@fairlead/contracts';
import { decimal, plain, toPrice } from '@fairlead/money';
import { refused } from '../problem';
import type { FuelEntry, Tank } from './fuel';

const USUAL_DENSITY = '0.85';

const litres = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 6 });

/** Of the last log with fuel. */
type FuelBefore = Pick<LoggedFuel, 'grade' | 'density' | 'closing'> & { date: string };

export function fuelEntryOf(draft: FuelDraft, before: FuelBefore | null | undefined, currency: string): FuelEntry {
  const { opening, openingPrice, received = '0', price, burnt = '0', delivered = '0', sounding } = draft;
  if (opening && before && !decimal(opening).equals(before.closing)) {
    const close = `${litres.format(Number(before.closing))} L, the close of ${printedDay(before.date)}`;
    throw refused('opening-differs', `Fuel opens at ${close}. Give a sounding to put it right.`, 'fuel.opening');
  }
  if (price && decimal(received).isZero()) {
    throw refused('nothing-received', 'No fuel was received. Give the litres, or leave the price empty.', 'fuel.price');
  }
  return {
    grade: draft.grade ?? before?.grade ?? 'diesel',
    density: plain(draft.density ?? before?.density ?? USUAL_DENSITY),
    opening: before?.closing ?? plain(opening ?? '0'),
    openingPrice: openingPrice ? toPrice(openingPrice, currency) : null,
    received: plain(received),
    price: price ? toPrice(price, currency) : null,
    burnt: plain(burnt),
    delivered: plain(delivered),
    sounding: sounding ? plain(sounding) : null,
  };
}

export function assertNotBelowEmpty({ opening, closing }: Tank): void {
  if (!decimal(closing).isNegative()) return;
  const figures = `Fuel opens at ${litres.format(Number(opening))} L, and would close at ${litres.format(Number(closing))} L`;
  throw refused('fuel-below-empty', `${figures}. Check the figures, or give a sounding.`, 'fuel.burnt');
}
