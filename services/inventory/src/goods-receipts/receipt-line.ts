import { type goodsReceipts, type Input, type ItemUnit, MAX_DECIMALS, type ReceivableLine } from '@fairlead/contracts';
import { decimal, lineAmount, plain, toPrice } from '@fairlead/money';
import { assertFitsUnit, assign, measure, refused } from '@fairlead/service-kit';
import type { ItemEntity } from '../items/item.entity';
import { hasExpired } from '../ledger/lot-parts';
import { namedLots, siblingField } from '../ledger/named-lots';
import { type GoodsReceiptEntity, ReceiptLineEntity } from './goods-receipt.entity';

type Delivered = Input<typeof goodsReceipts.post>['lines'][number] & { withinOrder: string };

/** The freight was spread over what was ordered, so what arrives beyond that carries none. */
function landedCostOf(
  { acceptedQuantity, withinOrder }: Delivered,
  { creditPrice, landedCost }: ReceivableLine,
): string {
  if (decimal(withinOrder).equals(acceptedQuantity)) return landedCost;
  return plain(decimal(landedCost).minus(creditPrice).times(withinOrder).dividedBy(acceptedQuantity).plus(creditPrice));
}

/** What was delivered on one line of an order, in stock units and at its landed cost. */
export function receiptLine(
  { currency, date }: GoodsReceiptEntity,
  delivered: Delivered,
  ordered: ReceivableLine,
  item: ItemEntity | undefined,
  field: string,
): ReceiptLineEntity {
  const { acceptedQuantity, rejectedQuantity = '0' } = delivered;
  const decimals = item?.units.find(({ unitId }) => unitId === ordered.unitId)?.decimals ?? MAX_DECIMALS;
  const unit = { ...ordered, unitId: ordered.unitId ?? '', decimals };
  assertFitsUnit(acceptedQuantity, unit, field);
  assertFitsUnit(rejectedQuantity, unit, siblingField(field, 'rejectedQuantity'));

  const landedCost = landedCostOf(delivered, ordered);
  const line = assign(new ReceiptLineEntity(), {
    orderLineId: ordered.id,
    itemId: ordered.itemId,
    itemCode: item?.code ?? null,
    itemName: item?.name ?? ordered.itemName,
    stocked: ordered.stocked,
    accountId: ordered.accountId ?? undefined,
    orderUnitCode: ordered.unitCode,
    unitCode: ordered.unitCode,
    quantity: plain(acceptedQuantity),
    acceptedQuantity: plain(acceptedQuantity),
    rejectedQuantity: plain(rejectedQuantity),
    owed: lineAmount(acceptedQuantity, ordered.creditPrice, currency),
  }).costing(landedCost, currency);
  if (!item || !ordered.stocked) return line;

  assertStockedAsOrdered(item, ordered, siblingField(field, 'orderLineId'));
  line.quantity = inStockUnits(item, unit, acceptedQuantity, field);
  line.unitCode = item.unitCode;
  line.unitCost = toPrice(decimal(landedCost).dividedBy(ordered.factor), currency);
  line.lots = namedLots(item, line.quantity, delivered, field);
  if (line.lots.some((lot) => hasExpired(lot, date))) {
    const detail = `This lot of ${item.code} has already expired. Enter it as rejected, or correct the date.`;
    throw refused('lot-expired', detail, siblingField(field, 'expiresOn'));
  }
  return line;
}

/** By the factor that the order was placed at, whatever the pack holds today. */
function inStockUnits(item: ItemEntity, orderUnit: ItemUnit, quantity: string, field: string): string {
  return measure({ ...item, units: [orderUnit, item.stockUnit] }, orderUnit.unitId, quantity, field).stockQuantity;
}

function assertStockedAsOrdered(item: ItemEntity, { stockUnitId, unitCode }: ReceivableLine, field: string): void {
  if (item.kind === 'service') {
    throw refused('not-stocked', `${item.code} has become a service. Change it back, or order it again.`, field);
  }
  if (item.unitId !== stockUnitId) {
    const change = `${item.code} was ordered in ${unitCode} and is now stocked in ${item.unitCode}`;
    throw refused('unit-changed', `${change}. Change its unit back, or order it again.`, field);
  }
}
