import { lookUpApprovers } from '@fairlead/approvals';
import {
  type AssetReference,
  type CatalogueItem,
  type CatalogueWarehouse,
  type Colleague,
  divisions,
  type LineTerms,
  type MasterReference,
  purchaseOrderImport,
  reaches,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  askAhead,
  assetsByCode,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  type FileOf,
  type ImportCounts,
  Imports,
  itemsByCode,
  type Outcome,
  refused,
  type RowOf,
  type UnitOfWork,
  warehousesByCode,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from '../vendors/vendor.entity';
import { submitDraft } from './approvals.handlers';
import { type Drafting, newDraft } from './drafts';
import { lookUpRate } from './exchange-rate';
import { orderMatrix } from './order-matrix';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { saveOrders } from './save-order';

type Kind = typeof purchaseOrderImport;
type Row = RowOf<Kind>;

const HEADING = [
  'vendorCode',
  'warehouseCode',
  'date',
  'currency',
  'freight',
  'divisionCode',
  'assetCode',
  'note',
] as const;

interface Named {
  items: CodeIndex<CatalogueItem>;
  warehouses: CodeIndex<CatalogueWarehouse>;
  assets: CodeIndex<AssetReference>;
  allDivisions: MasterReference[];
  approvers: Colleague[];
  rateOf: (currency: string) => string;
}

async function lookUpNamed(call: Call, file: FileOf<Kind>): Promise<Named> {
  const named = await file.mentioned(({ itemCode, warehouseCode, assetCode, currency }) => ({
    itemCode,
    warehouseCode,
    assetCode,
    currency,
  }));
  const ofVendors = await call.db.query<{ currency: string }[]>(
    'SELECT DISTINCT currency FROM vendors WHERE currency IS NOT NULL',
  );
  const currencies = [call.caller.company.baseCurrency, ...named('currency'), ...ofVendors.map((row) => row.currency)];
  return {
    items: await itemsByCode(call, named('itemCode')),
    warehouses: await warehousesByCode(call, named('warehouseCode')),
    assets: await assetsByCode(call, named('assetCode')),
    allDivisions: await call.ask(divisions.all, {}),
    approvers: await lookUpApprovers(call, orderMatrix),
    rateOf: await askAhead(currencies, 'currency', (currency) => lookUpRate(currency, call)),
  };
}

function lineOf(row: Row, item: CatalogueItem | undefined, at: string): LineTerms {
  const { unitCode, description, quantity, unitPrice, discountRate, taxRate, expectedOn } = row;
  const unit = item?.units.find((each) => each.unitCode.toLowerCase() === unitCode?.toLowerCase());
  if (item && unitCode && !unit) {
    const units = item.units.map((each) => each.unitCode).join(', ');
    throw refused('no-conversion', `${item.code} is not bought in ${unitCode}. Use ${units}.`, `${at}.unitCode`);
  }
  return {
    itemId: item?.id,
    unitId: unit?.unitId,
    description,
    quantity,
    unitPrice,
    discountRate,
    taxRate,
    expectedOn,
  };
}

function draftingOf(heading: Row, rows: Row[], vendorId: string, named: Named): Drafting {
  const { warehouseCode, divisionCode, assetCode, date, currency, freight, note } = heading;
  const warehouse = named.warehouses.known(warehouseCode, 'warehouse', 'warehouseCode');
  const asset = assetCode ? named.assets.usable(assetCode, 'asset', 'assetCode') : null;
  const division = divisionCode
    ? new CodeIndex(named.allDivisions).usable(divisionCode, 'division', 'divisionCode')
    : (named.allDivisions.find(({ id }) => id === (warehouse.divisionId ?? asset?.divisionId)) ?? null);

  const items = rows.map(({ itemCode }, at) =>
    itemCode ? named.items.known(itemCode, 'item', `lines.${at}.itemCode`) : undefined,
  );
  const lines = rows.map((row, at) => lineOf(row, items[at], `lines.${at}`));
  return {
    draft: { vendorId, warehouseId: warehouse.id, date, currency, freight, note, lines },
    catalogue: { warehouse, items: items.filter((item) => item !== undefined) },
    asset,
    division,
  };
}

/** Passing over an order that the file has changed would lose the change without a word. */
function assertAsImported(work: UnitOfWork, order: PurchaseOrderEntity, vendorId: string, rows: Row[]): void {
  const { number, formerNumber, lines } = order;
  if (!reaches(work.caller, order.describe())) {
    throw refused('duplicate-number', `The order ${formerNumber} was imported in another division.`, 'formerNumber');
  }
  const isSameLine = ({ itemCode, quantity, unitPrice }: Row, at: number): boolean => {
    const line = lines[at];
    if (!line || line.itemCode?.toLowerCase() !== itemCode?.toLowerCase()) return false;
    return decimal(quantity).equals(line.quantity) && decimal(unitPrice).equals(line.unitPrice);
  };
  if (order.vendorId === vendorId && rows.length === lines.length && rows.every(isSameLine)) return;
  const detail = `${formerNumber} was imported as ${number}, with another vendor or other lines.`;
  throw refused('duplicate-number', `${detail} Leave it out, and change that order.`, 'formerNumber');
}

@Controller()
export class OrderImportHandlers {
  /** Each order is raised and submitted in the caller's name, so the approval matrix holds for it as for any other. */
  @Imports(purchaseOrderImport, lookUpNamed)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, named: Named): Promise<ImportCounts> {
    const vendors = await CodeIndex.load(work, VendorEntity, batch.column('vendorCode'));
    const earlier = await work.lockAll(PurchaseOrderEntity, 'lower(record.former_number) = ANY(:numbers)', {
      numbers: batch.column('formerNumber').map((number) => number.toLowerCase()),
    });

    const outcomes = await batch.acceptDocuments(HEADING, async (heading, rows): Promise<Outcome> => {
      const { formerNumber } = heading;
      const vendorId = vendors.known(heading.vendorCode, 'vendor', 'vendorCode').id;
      const imported = earlier.find((order) => order.formerNumber?.toLowerCase() === formerNumber.toLowerCase());
      if (imported) {
        assertAsImported(work, imported, vendorId, rows);
        return 'skipped';
      }

      const order = Object.assign(await newDraft(work, draftingOf(heading, rows, vendorId, named)), { formerNumber });
      await saveOrders(work, [order]);
      if (batch.options.asDrafts) return 'created';
      await submitDraft(work, order, named.rateOf(order.currency), named.approvers);
      await saveOrders(work, [order], 'submitted');
      return 'created';
    });
    return countsOf(outcomes);
  }
}
