import type { PlannedPart } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, refused } from '@fairlead/service-kit';
import { PartLineEntity, type WorkOrderEntity } from './work-order.entity';

/** Marks the parts as changed. A job then asks inventory to reserve or release until it has answered. */
export function reviseParts(order: WorkOrderEntity): void {
  if (order.warehouseId !== null && (order.lines.length > 0 || order.partsRevision > 0)) order.partsRevision += 1;
}

export function planParts(order: WorkOrderEntity, parts: readonly PlannedPart[]): void {
  for (const { itemId, itemCode, issuedQuantity, unitCode } of order.lines) {
    const index = parts.findIndex((part) => part.itemId === itemId);
    if (decimal(parts[index]?.quantity ?? '0').gte(issuedQuantity)) continue;
    const detail = `${issuedQuantity} ${unitCode} of ${itemCode} has been issued. Return it before planning less.`;
    throw refused('parts-issued', detail, index < 0 ? 'parts' : `parts.${index}.quantity`);
  }

  const summary = (planned: readonly PlannedPart[]): string =>
    planned.map((part) => part.itemId + part.quantity).join();
  if (summary(parts) === summary(order.lines)) return;

  order.lines = parts.map(({ itemId, itemCode, itemName, unitCode, quantity }) => {
    const line = order.lines.find((each) => each.itemId === itemId) ?? new PartLineEntity();
    return assign(line, { itemId, itemCode, itemName, unitCode, quantity });
  });
  reviseParts(order);
}
