import { isLimited, type OrderDraft, ordering, type Output, reaches } from '@fairlead/contracts';
import { lineAmount, plain, toPrice, totalsOf } from '@fairlead/money';
import { assign, type Call, type UnitOfWork, usable } from '@fairlead/service-kit';
import { VendorEntity } from '../vendors/vendor.entity';
import { OrderLineEntity, type PurchaseOrderEntity } from './purchase-order.entity';

/** What an order buys, from whom and for where. */
export type Contents = Pick<OrderDraft, 'vendorId' | 'warehouseId' | 'lines'>;
export type Catalogue = Output<typeof ordering.lookUp>;

export function lookUpCatalogue({ warehouseId, lines }: Contents, call: Call): Promise<Catalogue> {
  return call.ask(ordering.lookUp, { warehouseId, itemIds: lines.map(({ itemId }) => itemId) });
}

/** Checks that all it names is in use today, takes today's names, and prices the lines. */
export async function setContents(
  work: UnitOfWork,
  order: PurchaseOrderEntity,
  { vendorId, lines }: Contents,
  catalogue: Catalogue,
): Promise<void> {
  const vendor = usable(await work.db.findOneBy(VendorEntity, { id: vendorId }), 'vendor', 'vendorId');
  const warehouse = usable(openTo(work, order, catalogue.warehouse), 'warehouse', 'warehouseId');
  const items = new Map(catalogue.items.map((item) => [item.id, item]));
  const earlier = new Map<string | undefined, OrderLineEntity>(order.lines.map((line) => [line.id, line]));
  const { currency } = order;

  order.lines = lines.map(({ id, itemId, quantity, unitPrice, taxRate = '0' }, index) => {
    const item = usable(items.get(itemId), 'item', `lines.${index}.itemId`);
    const line = earlier.get(id) ?? new OrderLineEntity();
    earlier.delete(id);
    return assign(line, {
      itemId,
      itemCode: item.code,
      itemName: item.name,
      unitId: item.unitId,
      unitCode: item.unitCode,
      quantity: plain(quantity),
      unitPrice: toPrice(unitPrice, currency),
      taxRate: plain(taxRate),
      net: lineAmount(quantity, unitPrice, currency),
    });
  });
  assign(order, {
    vendorId,
    vendorName: vendor.name,
    warehouseId: warehouse.id,
    warehouseName: warehouse.name,
    ...totalsOf(order.lines, currency),
  });
}

/** A limited buyer can't choose another division's warehouse, but may keep one that the order already has. */
function openTo(
  { caller }: UnitOfWork,
  order: PurchaseOrderEntity,
  warehouse: Catalogue['warehouse'],
): Catalogue['warehouse'] {
  if (!warehouse?.divisionId || !isLimited(caller) || warehouse.id === order.warehouseId) return warehouse;
  return reaches(caller, { divisionIds: [warehouse.divisionId] }) ? warehouse : null;
}
