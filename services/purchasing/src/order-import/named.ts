import { lookUpApprovers } from '@fairlead/approvals';
import type {
  AssetReference,
  CatalogueItem,
  CatalogueWarehouse,
  Colleague,
  MasterReference,
  purchaseOrderImport,
} from '@fairlead/contracts';
import {
  askForDivisions,
  assetsByCode,
  type Call,
  type CodeIndex,
  type FileOf,
  itemsByCode,
  prefetchAnswers,
  type RowOf,
  select,
  warehousesByCode,
} from '@fairlead/service-kit';
import { lookUpRate } from '../purchase-orders/exchange-rate';
import { orderMatrix } from '../purchase-orders/order-matrix';
import { VendorEntity } from '../vendors/vendor.entity';

/** An order as a file gives it. */
export interface FiledOrder {
  heading: RowOf<typeof purchaseOrderImport>;
  rows: RowOf<typeof purchaseOrderImport>[];
  vendorId: string;
}

/** What other services say of all that a file names. */
export interface Named {
  items: CodeIndex<CatalogueItem>;
  warehouses: CodeIndex<CatalogueWarehouse>;
  assets: CodeIndex<AssetReference>;
  allDivisions: MasterReference[];
  approvers: Colleague[];
  rateOf: (currency: string) => string;
}

export async function lookUpNamed(call: Call, file: FileOf<typeof purchaseOrderImport>): Promise<Named> {
  const named = await file.mentioned(({ itemCode, warehouseCode, assetCode, currency }) => ({
    itemCode,
    warehouseCode,
    assetCode,
    currency,
  }));
  const ofVendors = await select(call.db, VendorEntity, 'record.currency IS NOT NULL')
    .select('record.currency', 'currency')
    .distinct()
    .getRawMany<{ currency: string }>();
  const currencies = [call.caller.company.baseCurrency, ...named('currency'), ...ofVendors.map((row) => row.currency)];
  return {
    items: await itemsByCode(call, named('itemCode')),
    warehouses: await warehousesByCode(call, named('warehouseCode')),
    assets: await assetsByCode(call, named('assetCode')),
    allDivisions: await askForDivisions(call),
    approvers: await lookUpApprovers(call, orderMatrix),
    rateOf: await prefetchAnswers(currencies, 'currency', (currency) => lookUpRate(currency, call)),
  };
}
