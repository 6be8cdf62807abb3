import { items, priceLists } from '@fairlead/contracts';
import { decimal, toPrice } from '@fairlead/money';
import { type Choice, DecimalField, formatQuantity, orZero, useRead } from '@fairlead/web-kit';
import { type ReactElement, useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { ItemChoice } from '../../../shared/inventory/item-lines';

type Watched = [
  vendor: Choice | null,
  currency: string,
  date: string | undefined,
  item: ItemChoice | null,
  unitId: string,
];

/**
 * A line's price. While it is empty, or still as this filled it in, it follows what is agreed for the vendor, the item and
 * the unit. A price that was typed or saved stays.
 */
export function AgreedPriceField({ line }: { line: string }): ReactElement {
  const { getValues, setValue } = useFormContext();
  const name = `${line}.unitPrice`;
  const [vendor, currency, date, item, unitId] = useWatch({
    name: ['vendorId', 'currency', 'date', `${line}.itemId`, `${line}.unitId`],
  }) as Watched;
  const asked =
    vendor && item ? { id: vendor.id, itemId: item.id, currency, date: date?.length ? date : undefined } : undefined;
  const price = useRead(priceLists.priceFor, asked).currentData?.price;
  const units = useRead(items.get, item && price ? { id: item.id } : undefined).currentData?.units;
  const factor = units?.find((unit) => !unitId || unit.unitId === unitId)?.factor;
  const agreed = price && factor ? toPrice(decimal(price.unitPrice).times(factor), currency) : '';

  const filledIn = useRef('');
  useEffect(() => {
    if (agreed === filledIn.current || !['', filledIn.current].includes(getValues(name) as string)) return;
    filledIn.current = agreed;
    setValue(name, agreed, { shouldDirty: true });
  }, [agreed, name, getValues, setValue]);

  const typed = useWatch({ name }) as string;
  const differs = agreed !== '' && !decimal(orZero(typed)).equals(agreed);
  return (
    <DecimalField name={name} label="Unit price" hint={differs ? `Agreed: ${formatQuantity(agreed)}` : undefined} />
  );
}
