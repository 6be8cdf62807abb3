import type { Input, WorkOrderPart, workOrders } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { refused } from '../problem';

interface Planned {
  number: string;
  parts: readonly Pick<WorkOrderPart, 'itemId' | 'quantity' | 'issuedQuantity' | 'reservedQuantity'>[];
}

/** The total to have issued, for each item whose total is to change. */
export function partsToMove(
  verb: 'issue-parts' | 'complete',
  order: Planned,
  { parts }: Pick<Input<typeof workOrders.complete>, 'parts'>,
): Record<string, string> {
  parts?.forEach(({ itemId }, index) => {
    if (order.parts.some((line) => line.itemId === itemId)) return;
    const detail = `This item is not on ${order.number}. Add it to its parts first.`;
    throw refused('unplanned-part', detail, `parts.${index}.itemId`);
  });

  const moves = order.parts.flatMap(({ itemId, quantity, issuedQuantity, reservedQuantity }) => {
    const usual =
      verb === 'complete'
        ? decimal(decimal(issuedQuantity).isZero() ? quantity : issuedQuantity)
        : decimal(issuedQuantity).plus(parts ? '0' : reservedQuantity);
    const total = decimal(parts?.find((part) => part.itemId === itemId)?.issuedQuantity ?? usual);
    return total.equals(issuedQuantity) ? [] : [[itemId, plain(total)] as const];
  });
  return Object.fromEntries(moves);
}
