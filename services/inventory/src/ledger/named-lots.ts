import type { LotPart, NamedLots, Tracking } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { refused } from '@fairlead/service-kit';
import { earliestFirst, sameLot } from './lot-parts';

/** Another field of the same line: beside `lines.0.quantity` stands `lines.0.lotNumber`. */
export function siblingField(field: string, name: string): string {
  return field.replace(/\w+$/, name);
}

/** The field that names the lots of a line. */
export function lotField(tracking: Tracking, field: string): string {
  return siblingField(field, tracking === 'serial' ? 'serialNumbers' : 'lotNumber');
}

/** The lots that a line of input names for a quantity in stock units. One serial number may be given as a lot. */
export function namedLots(
  { code, tracking }: { code: string; tracking: Tracking },
  quantity: string,
  { lotNumber, serialNumbers, expiresOn = null }: NamedLots,
  field: string,
): LotPart[] {
  const numbers = [...(lotNumber ? [lotNumber] : []), ...(serialNumbers ?? [])];
  const blamed = siblingField(field, lotNumber ? 'lotNumber' : 'serialNumbers');
  if (decimal(quantity).isZero()) return [];
  if (tracking === 'serial' && !decimal(quantity).isInteger()) {
    throw refused('fraction-of-unit', `${code} has serial numbers. Give a whole number, not ${quantity}.`, field);
  }
  if (tracking === 'none' && (numbers.length > 0 || expiresOn)) {
    const detail = `${code} is not tracked by lot or serial number. Leave the number and the expiry out.`;
    throw refused('not-tracked', detail, numbers.length > 0 ? blamed : siblingField(field, 'expiresOn'));
  }
  if (numbers.length === 0) return [];

  if (tracking === 'lot') {
    if (!serialNumbers?.length) return numbers.map((number) => ({ number, expiresOn, quantity: plain(quantity) }));
    throw refused('not-tracked', `${code} is tracked by lot. Give a lot number, and no serial numbers.`, blamed);
  }

  if (!decimal(quantity).equals(numbers.length)) {
    const detail = `Give one serial number for each of the ${plain(quantity)} of ${code}, not ${numbers.length}.`;
    throw refused('serial-count', detail, blamed);
  }
  const serials = numbers.map((number) => ({ number, expiresOn, quantity: '1' }));
  const twice = serials.find((serial, index) => serials.findIndex((each) => sameLot(each, serial)) < index);
  if (twice) throw refused('repeated-serial', `${twice.number} is given twice. Give each serial number once.`, blamed);
  return serials;
}

/** Takes a quantity from some lots: the named ones, or else what expires first. `where` ends "Only 2 of lot A …". */
export function chooseLots(
  offered: readonly LotPart[],
  { quantity, lots }: { quantity: string; lots: readonly LotPart[] },
  where: string,
  field: string,
): LotPart[] {
  if (lots.length === 0) return earliestFirst(offered, quantity);

  return lots.map((named) => {
    const lot = offered.find((each) => sameLot(each, named));
    if (lot && decimal(lot.quantity).greaterThanOrEqualTo(named.quantity)) return { ...lot, quantity: named.quantity };
    const left = lot ? `Only ${lot.quantity} of ${lot.number}` : `None of ${named.number}`;
    throw refused('insufficient-stock', `${left} ${where}. Check the number, or take less.`, field);
  });
}
