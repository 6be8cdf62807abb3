import type { Amendment, LineTerms } from '@fairlead/contracts';
import { assign, malformed, refused } from '@fairlead/service-kit';
import { termsOfLine } from '../purchase-orders/order-terms';
import type { OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';

type Sent = NonNullable<Amendment['lines']>[number];

function isSameGoods(line: OrderLineEntity, { itemId = line.itemId, unitId = line.unitId }: Sent): boolean {
  return itemId === line.itemId && (itemId === null || (unitId ?? line.stockUnitId) === line.unitId);
}

/**
 * The order's lines as an amendment would have them. A line is found by its id, or else by its item or text. With
 * another item or unit it is a new line, since what has arrived on the old one was something else.
 */
export function amendedLines(order: PurchaseOrderEntity, sent: Sent[] | undefined): LineTerms[] {
  if (!sent) return order.lines.map(termsOfLine);
  const left = new Set(order.lines);
  const isUnclaimed = (line: OrderLineEntity): boolean => !sent.some(({ id }) => id === line.id);

  return sent.map((terms, index) => {
    const old = [...left].find((line) => {
      if (terms.id) return line.id === terms.id;
      const isNamed = terms.itemId ? isSameGoods(line, terms) : !line.itemId && line.itemName === terms.description;
      return isNamed && isUnclaimed(line);
    });
    if (terms.id && !old) {
      throw refused(
        'unknown-order-line',
        `This is not a line of ${order.number}, or is sent twice.`,
        `lines.${index}.id`,
      );
    }
    if (old) left.delete(old);

    const merged = assign<Sent>(old ? termsOfLine(old) : {}, terms);
    if (old && !isSameGoods(old, terms)) {
      Object.assign(merged, { id: undefined, unitId: terms.unitId });
    }
    const { quantity, unitPrice } = merged;
    if (quantity === undefined || unitPrice === undefined) {
      const field = `lines.${index}.${quantity === undefined ? 'quantity' : 'unitPrice'}`;
      throw malformed('invalid-input', 'A new line needs a quantity and a unit price.', field);
    }
    return { ...merged, quantity, unitPrice };
  });
}
