import type { CatalogueItem, LineTerms, OrderTerms } from '@fairlead/contracts';
import { decimal, lineNet, plain, toAmount, toPrice, totalsOf } from '@fairlead/money';
import { assign, known, measure, refused, usable } from '@fairlead/service-kit';
import type { VendorEntity } from '../vendors/vendor.entity';
import type { Catalogue } from './catalogue';
import { OrderLineEntity, type PurchaseOrderEntity } from './purchase-order.entity';

const NO_ITEM = {
  itemId: null,
  itemCode: null,
  makerPartNumber: null,
  stocked: false,
  stockUnitId: null,
  unitId: null,
  unitCode: '',
  factor: '1',
};

export function termsOfLine(line: OrderLineEntity): LineTerms {
  return { ...line, description: line.itemId ? null : line.itemName };
}

/** An approved order keeps the payment terms that it was approved on. */
export function setVendor(order: PurchaseOrderEntity, { id, name, paymentTermsDays }: VendorEntity): void {
  if (id !== order.vendorId || order.status === 'draft') order.paymentTermsDays = paymentTermsDays;
  assign(order, { vendorId: id, vendorName: name });
}

function setGoods(line: OrderLineEntity, terms: LineTerms, item: CatalogueItem | undefined, at: string): void {
  if (!item) {
    if (!terms.description) throw refused('empty-line', 'Choose an item, or describe what is needed.', `${at}.itemId`);
    assign(line, { ...NO_ITEM, itemName: terms.description });
    return;
  }
  const { unitId, unitCode, factor } = measure(item, terms.unitId, terms.quantity, `${at}.quantity`);
  assign(line, {
    itemId: item.id,
    itemCode: item.code,
    itemName: item.name,
    makerPartNumber: item.makerPartNumber,
    stocked: item.kind === 'stock',
    stockUnitId: item.unitId,
    unitId,
    unitCode,
    factor,
  });
}

/** An approved line keeps the pack size of its day, and may keep an item that has since been deactivated. */
function setApprovedGoods(line: OrderLineEntity, terms: LineTerms, item: CatalogueItem | undefined, at: string): void {
  if (!item) line.itemName = terms.description ?? line.itemName;
  else if (!decimal(terms.quantity).equals(line.quantity)) measure(item, line.unitId, terms.quantity, `${at}.quantity`);
}

/** Checks the items against the catalogue, takes today's names, and prices the order in its currency. */
export function setTerms(
  order: PurchaseOrderEntity,
  {
    lines,
    freight = order.freight,
    freightTaxRate = order.freightTaxRate,
    expectedOn,
    deliveryAddress,
    instructions,
  }: Omit<OrderTerms, 'vendorId'>,
  catalogue: Catalogue,
): void {
  const items = new Map(catalogue.items.map((item) => [item.id, item]));
  const earlier = new Map<string | undefined, OrderLineEntity>(order.lines.map((line) => [line.id, line]));
  const { currency } = order;

  order.lines = lines.map((terms, index) => {
    const { id, itemId, quantity, unitPrice, discountRate = '0', taxRate = '0' } = terms;
    const at = `lines.${index}`;
    const isApproved = order.status !== 'draft' && earlier.has(id);
    const line = earlier.get(id) ?? new OrderLineEntity();
    earlier.delete(id);

    const item = itemId ? (isApproved ? known : usable)(items.get(itemId), 'item', `${at}.itemId`) : undefined;
    (isApproved ? setApprovedGoods : setGoods)(line, terms, item, at);
    // An approved line keeps the account that its budget was checked on.
    if (!isApproved && (terms.accountId ?? line.accountId)) line.accountId = terms.accountId ?? null;
    return assign(line, {
      quantity: plain(quantity),
      unitPrice: toPrice(unitPrice, currency),
      discountRate: plain(discountRate),
      taxRate: plain(taxRate),
      net: lineNet(terms, currency),
      expectedOn: terms.expectedOn ?? null,
    });
  });

  assign(order, {
    expectedOn,
    deliveryAddress,
    instructions,
    freight: toAmount(freight, currency),
    freightTaxRate: plain(freightTaxRate),
  });
  const carriage = { quantity: '1', unitPrice: order.freight, taxRate: order.freightTaxRate };
  assign(order, totalsOf([...order.lines, carriage], currency));
}

export function setBaseTotal(order: PurchaseOrderEntity, baseCurrency: string): void {
  const { total, exchangeRate } = order;
  order.baseTotal = exchangeRate && toAmount(decimal(total).times(exchangeRate), baseCurrency);
}
