import { type Input, MAX_DECIMALS, type vendorReturns } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { assign, measure, refused } from '@fairlead/service-kit';
import type { GoodsReceiptEntity, ReceiptLineEntity } from '../goods-receipts/goods-receipt.entity';
import type { ItemEntity } from '../items/item.entity';
import { remainderOf } from '../ledger/follow-ups';
import { costOfTaking } from '../ledger/moving-average';
import { chooseLots, lotField, namedLots } from '../ledger/named-lots';
import { VendorReturnLineEntity } from './vendor-return.entity';

/** The last unit to go back takes all that remains of the line's stock units and of its credit. */
export function returnLine(
  { number, currency }: GoodsReceiptEntity,
  received: ReceiptLineEntity,
  earlier: VendorReturnLineEntity[],
  given: Input<typeof vendorReturns.post>['lines'][number],
  item: ItemEntity | undefined,
  field: string,
): VendorReturnLineEntity {
  const { itemId, itemCode, itemName, unitCode, orderLineId, orderUnitCode, stocked } = received;
  const kept = plain(decimal(received.acceptedQuantity).minus(sum(earlier.map((each) => each.returnedQuantity))));
  if (decimal(given.quantity).greaterThan(kept)) {
    const detail = `Only ${`${kept} ${orderUnitCode}`.trim()} of ${itemCode ?? itemName} on ${number} can still go back.`;
    throw refused('over-return', detail, field);
  }

  const left = remainderOf(received, earlier);
  const owed = plain(decimal(received.owed).minus(sum(earlier.map(({ credit }) => credit))));
  const goods = { itemId, itemCode, itemName, unitCode, orderLineId, orderUnitCode, stocked };
  const line = assign(new VendorReturnLineEntity(), {
    ...goods,
    receiptLineId: received.id,
    quantity: plain(given.quantity),
    returnedQuantity: plain(given.quantity),
    credit: costOfTaking({ onHand: kept, value: owed }, given.quantity, currency),
  });
  if (!item || !stocked) return line.worth(costOfTaking(left, given.quantity, currency), currency);

  const factor = plain(decimal(left.onHand).dividedBy(kept));
  const asReceived = { unitId: received.id, unitCode: orderUnitCode, decimals: MAX_DECIMALS, factor };
  line.quantity = measure(
    { ...item, units: [asReceived, item.stockUnit] },
    received.id,
    given.quantity,
    field,
  ).stockQuantity;
  const wanted = { quantity: line.quantity, lots: namedLots(item, line.quantity, given, field) };
  line.lots = chooseLots(left.lots, wanted, `is left of ${number}`, lotField(item.tracking, field));
  return line;
}
