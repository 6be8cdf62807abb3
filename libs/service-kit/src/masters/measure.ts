import { type Item, type ItemUnit, MAX_DECIMALS } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { refused } from '@fairlead/rules';

export interface Measured {
  unitId: string;
  unitCode: string;
  /** How many stock units one of that unit holds. */
  factor: string;
  stockQuantity: string;
}

export function assertFitsUnit(quantity: string, unit: Pick<ItemUnit, 'unitCode' | 'decimals'>, field: string): void {
  const { unitCode, decimals } = unit;
  if (decimal(quantity).decimalPlaces() <= decimals) return;
  if (decimals === 0) {
    throw refused('fraction-of-unit', `${unitCode} is a whole unit. Give a whole number, not ${quantity}.`, field);
  }
  throw refused('too-many-decimals', `${unitCode} allows ${decimals} decimals. Round ${quantity} to that.`, field);
}

/** Turns a quantity in one of an item's units, or in its stock unit if none is named, into stock units. */
export function measure(
  item: Pick<Item, 'code' | 'unitId' | 'unitCode' | 'units'>,
  givenUnitId: string | null | undefined,
  quantity: string,
  field: string,
): Measured {
  const unit = item.units.find(({ unitId }) => unitId === (givenUnitId ?? item.unitId));
  const stockUnit = item.units.find(({ unitId }) => unitId === item.unitId);
  if (!unit || !stockUnit) {
    const detail = `${item.code} is stocked in ${item.unitCode}, and this unit doesn't convert to that.`;
    throw refused('no-conversion', `${detail} Give the item a pack size, or choose another unit.`, field);
  }
  assertFitsUnit(quantity, unit, field);

  // A factor such as a twelfth is never exact, so the product is first cut to what a quantity can hold.
  const exact = decimal(quantity).times(unit.factor).toDecimalPlaces(MAX_DECIMALS);
  const rounded = exact.toDecimalPlaces(stockUnit.decimals);
  const given = `${plain(quantity)} ${unit.unitCode} of ${item.code}`;
  if (rounded.isZero() && !decimal(quantity).isZero()) {
    throw refused('rounds-to-zero', `${given} rounds to 0 ${item.unitCode}. Give a larger quantity.`, field);
  }
  if (stockUnit.decimals === 0 && !exact.isInteger()) {
    const detail = `${given} is ${plain(exact)} ${item.unitCode}, which is a whole unit.`;
    throw refused('fraction-of-unit', `${detail} Give a quantity that makes a whole number.`, field);
  }
  return { unitId: unit.unitId, unitCode: unit.unitCode, factor: unit.factor, stockQuantity: plain(rounded) };
}
