import type { QuotedPrice } from '@fairlead/contracts';
import { refused, usable } from '@fairlead/service-kit';
import type { Catalogue } from '../purchase-orders/catalogue';
import type { RequestLineEntity } from './quote-request.entity';

/** What an awarded line is ordered as. */
export interface Goods {
  itemId: string | null;
  description: string;
}

/** Only the buyer knows whether another maker's part goes on the same shelf, or is an item of its own. */
export function goodsFor(
  line: RequestLineEntity,
  { alternative }: QuotedPrice,
  chosenId: string | null | undefined,
  { items }: Catalogue,
  field: string,
): Goods {
  const { itemId, itemName, unitCode } = line;
  if (!alternative || !itemId) {
    if (chosenId && chosenId !== itemId)
      throw refused('not-offered', `No other part is offered in place of ${itemName}.`, field);
    return { itemId, description: alternative ?? itemName };
  }
  if (!chosenId) {
    const detail = `This offer is for ${alternative}. Choose its item, or ${itemName} if you keep it as that.`;
    throw refused('item-required', detail, field);
  }
  const item = usable(
    items.find(({ id }) => id === chosenId),
    'item',
    field,
  );
  if (item.unitCode !== unitCode) {
    const detail = `The price is for one ${unitCode}, and ${item.name} is kept in ${item.unitCode}.`;
    throw refused('other-unit', detail, field);
  }
  return { itemId: item.id, description: item.name };
}
