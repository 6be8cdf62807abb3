import { Button, HStack } from '@chakra-ui/react';
import { itemReferences, type RelatedItem, type WorkOrder, type WorkOrderPart, workOrders } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { formatQuantity, notifyOfProblem, useRead, write } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

/** The order's parts with as much of a short one as there is of another taken over by that. */
function partsWith(
  { parts }: WorkOrder,
  short: WorkOrderPart,
  other: RelatedItem,
): { itemId: string; quantity: string }[] {
  const moved = decimal(short.shortQuantity).clamp(0, other.free ?? '0');
  const quantities = new Map(parts.map(({ itemId, quantity }) => [itemId, decimal(quantity)]));
  quantities.set(short.itemId, decimal(short.quantity).minus(moved));
  quantities.set(other.id, moved.plus(quantities.get(other.id) ?? '0'));
  return [...quantities].flatMap(([itemId, quantity]) =>
    quantity.isZero() ? [] : { itemId, quantity: plain(quantity) },
  );
}

/** The successor and the equivalents of a part that the store is short of. */
export function StandIns({ order, part }: { order: WorkOrder; part: WorkOrderPart }): ReactNode {
  const references = useRead(itemReferences.get, {
    id: part.itemId,
    warehouseId: order.warehouseId ?? undefined,
  }).currentData;
  const others = [...(references?.latest ? [references.latest] : []), ...(references?.equivalents ?? [])];
  const { id, version } = order;
  return [...new Map(others.map((other) => [other.id, other])).values()].map((other) => (
    <HStack key={other.id} mt="1" fontSize="xs" color="fg.muted" wrap="wrap">
      <span>
        {other.id === references?.latest?.id ? 'Superseded by' : 'Equivalent:'} {other.name}
        {other.free && `, ${formatQuantity(other.free)} free`}
      </span>
      {Number(other.free) > 0 && order.actions.includes('edit') && (
        <Button
          size="2xs"
          variant="outline"
          onClick={() =>
            void write(workOrders.update, { id, version, parts: partsWith(order, part, other) }).catch(notifyOfProblem)
          }
        >
          Use instead
        </Button>
      )}
    </HStack>
  ));
}
