import { type CatalogueItem, type LineTerms, type MasterReference, purchaseOrderImport } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { agrees, assign, CodeIndex, refused } from '@fairlead/service-kit';
import type { Drafting } from '../purchase-orders/drafts';
import { termsOfLine } from '../purchase-orders/order-terms';
import type { OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import type { FiledOrder, Named } from './named';

type Row = FiledOrder['heading'];

function termsOf(row: Row, item: CatalogueItem | undefined, at: string): LineTerms {
  const { unitCode, description, quantity, unitPrice, discountRate, taxRate, expectedOn } = row;
  const unit = item?.units.find((each) => each.unitCode.toLowerCase() === unitCode?.toLowerCase());
  if (item && unitCode && !unit) {
    const units = item.units.map((each) => each.unitCode).join(', ');
    throw refused('no-conversion', `${item.code} is not bought in ${unitCode}. Use ${units}.`, `${at}.unitCode`);
  }
  const figures = { quantity, unitPrice, discountRate, taxRate, expectedOn };
  return { itemId: item?.id, unitId: unit?.unitId, description, ...figures };
}

/** A row takes the place of the draft's first line for the same goods, which keeps all that the row does not say. */
function inPlaceOf(earlier: readonly OrderLineEntity[], lines: LineTerms[]): LineTerms[] {
  const left = [...earlier];
  return lines.map((terms) => {
    const at = left.findIndex(({ itemId, itemName }) =>
      terms.itemId ? itemId === terms.itemId : itemId === null && itemName === terms.description,
    );
    const [line] = at < 0 ? [] : left.splice(at, 1);
    return line ? assign(termsOfLine(line), terms) : terms;
  });
}

/** The terms of a new order, or of a draft that is there. */
export function draftingOf(
  { heading, rows, vendorId }: FiledOrder,
  named: Named,
  draft?: PurchaseOrderEntity,
): Drafting {
  const { warehouseCode, divisionCode, assetCode, date, currency, freight, note } = heading;
  const warehouse = named.warehouses.known(warehouseCode, 'warehouse', 'warehouseCode');
  const isNewAsset = assetCode && named.assets.known(assetCode, 'asset', 'assetCode').id !== draft?.assetId;
  const asset = isNewAsset ? named.assets.usable(assetCode, 'asset', 'assetCode') : undefined;
  if (asset && draft?.workOrderNumber) {
    throw refused('other-asset', `${draft.workOrderNumber} is for ${draft.assetName}. Keep that asset.`, 'assetCode');
  }

  const usualDivision = named.allDivisions.find(({ id }) => id === (warehouse.divisionId ?? asset?.divisionId)) ?? null;
  const unlessNamed = draft?.warehouseId === warehouse.id ? undefined : usualDivision;
  const division = divisionCode
    ? new CodeIndex(named.allDivisions).usable(divisionCode, 'division', 'divisionCode')
    : unlessNamed;

  const items = rows.map(({ itemCode }, at) =>
    itemCode ? named.items.known(itemCode, 'item', `lines.${at}.itemCode`) : undefined,
  );
  const lines = inPlaceOf(
    draft?.lines ?? [],
    rows.map((row, at) => termsOf(row, items[at], `lines.${at}`)),
  );
  return {
    draft: { vendorId, warehouseId: warehouse.id, date, currency, freight, note, lines },
    catalogue: { warehouse, items: items.filter((item) => item !== undefined) },
    asset,
    division,
  };
}

function isLine(row: Row, line: OrderLineEntity | undefined): boolean {
  if (!line || Boolean(row.itemCode) !== Boolean(line.itemId)) return false;
  const { itemCode, unitCode, itemName, quantity, unitPrice, discountRate, taxRate, expectedOn } = line;
  const goods = line.itemId ? { itemCode, unitCode } : { description: itemName };
  return agrees(purchaseOrderImport, row, { ...goods, quantity, unitPrice, discountRate, taxRate, expectedOn });
}

function yetToArrive({ lines }: PurchaseOrderEntity): OrderLineEntity[] {
  return lines
    .map((line) => ({ ...line, quantity: plain(decimal(line.quantity).minus(line.receivedQuantity)) }))
    .filter(({ quantity }) => decimal(quantity).greaterThan(0));
}

/** The file may be the one that the order came from, or an export, which has only what has yet to arrive. */
export function isAsFiled(order: PurchaseOrderEntity, { heading, rows, vendorId }: FiledOrder, named: Named): boolean {
  const { date, currency, freight, note } = order;
  const isNamed = (id: string | null, code: string | undefined, index: CodeIndex<MasterReference>): boolean =>
    code === undefined || index.get(code)?.id === id;

  return (
    order.vendorId === vendorId &&
    isNamed(order.warehouseId, heading.warehouseCode, named.warehouses) &&
    isNamed(order.assetId, heading.assetCode, named.assets) &&
    isNamed(order.divisionId, heading.divisionCode, new CodeIndex(named.allDivisions)) &&
    agrees(purchaseOrderImport, heading, { date, currency, freight, note }) &&
    [order.lines, yetToArrive(order)].some(
      (lines) => lines.length === rows.length && rows.every((row, at) => isLine(row, lines[at])),
    )
  );
}
