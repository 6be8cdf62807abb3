import { type CatalogueItem, type MasterReference, pastPriceImport, reaches } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  agrees,
  askForDivisions,
  assertOwn,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  divisionCodesOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  type ImportCounts,
  Imports,
  itemsByCode,
  type Outcome,
  type PastRates,
  pastRatesFor,
  refused,
  type RowOf,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from '../vendors/vendor.entity';
import { PastPriceEntity } from './past-price.entity';

type Kind = typeof pastPriceImport;
type Row = RowOf<Kind>;

interface Named {
  items: CodeIndex<CatalogueItem>;
  divisions: CodeIndex<MasterReference>;
  rateOf: PastRates;
}

const PAST_PRICES = `
  SELECT division_id, CAST(NULL AS uuid) AS vessel_asset_id, item_code AS "itemCode", vendor.code AS "vendorCode", date,
    unit_price AS "unitPrice", order_number AS "orderNumber", quantity, unit_code AS "unitCode",
    price.tax_rate AS "taxRate", price.currency, exchange_rate AS "exchangeRate"
  FROM past_prices AS price JOIN vendors AS vendor ON vendor.id = price.vendor_id`;

async function lookUpNamed(call: Call, file: FileOf<Kind>): Promise<Named> {
  const named = await file.mentioned(({ itemCode, vendorCode }) => ({ itemCode, vendorCode }));
  const vendors = await CodeIndex.load(call, VendorEntity, named('vendorCode'));
  const currencyOf = (row: Row): string =>
    row.currency ?? vendors.get(row.vendorCode)?.currency ?? call.caller.company.baseCurrency;
  return {
    items: await itemsByCode(call, named('itemCode')),
    divisions: new CodeIndex(await askForDivisions(call)),
    rateOf: await pastRatesFor(call, file, currencyOf),
  };
}

function unitOf(item: CatalogueItem, code = item.unitCode): CatalogueItem['units'][number] {
  const unit = item.units.find(({ unitCode }) => unitCode.toLowerCase() === code.toLowerCase());
  if (unit) return unit;
  const detail = `${item.code} is stocked in ${item.unitCode}, and ${code} doesn't convert to that.`;
  throw refused('unknown-unit', `${detail} Give the item a pack size, or choose another unit.`, 'unitCode');
}

function termsOf(
  work: UnitOfWork,
  row: Row,
  item: CatalogueItem,
  vendor: VendorEntity,
  named: Named,
): Partial<PastPriceEntity> {
  const { unitCode, factor } = unitOf(item, row.unitCode);
  const currency = row.currency ?? vendor.currency ?? work.caller.company.baseCurrency;
  return {
    ...{ unitCode, factor, currency, exchangeRate: named.rateOf(row, currency), unitPrice: plain(row.unitPrice) },
    quantity: row.quantity && plain(row.quantity),
    taxRate: row.taxRate && plain(row.taxRate),
    divisionId: row.divisionCode && named.divisions.known(row.divisionCode, 'division', 'divisionCode').id,
  };
}

@Controller()
export class PastPriceHandlers {
  @Imports(pastPriceImport, lookUpNamed)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, named: Named): Promise<ImportCounts> {
    const { caller } = work;
    const vendors = await CodeIndex.load(work, VendorEntity, batch.column('vendorCode'));
    const stored = await work.readToChange(
      PastPriceEntity,
      'record.item_id = ANY(:itemIds) AND record.date = ANY(:dates)',
      {
        itemIds: batch.column('itemCode').flatMap((code) => named.items.get(code)?.id ?? []),
        dates: batch.column('date'),
      },
    );
    const byKey = new Map(stored.map((price) => [price.key, price]));
    const changed: PastPriceEntity[] = [];

    const outcomes = await batch.accept((row, number): Outcome => {
      const item = named.items.known(row.itemCode, 'item', 'itemCode');
      const vendor = vendors.known(row.vendorCode, 'vendor', 'vendorCode');
      const fresh = assign(new PastPriceEntity(), {
        ...{ itemId: item.id, itemCode: item.code, itemName: item.name, vendorId: vendor.id, vendorName: vendor.name },
        ...{ date: work.dateUpToToday(row.date), orderNumber: row.orderNumber },
        divisionId: caller.divisionIds.length === 1 ? caller.divisionIds[0] : null,
      });
      batch.assertFirst(number, fresh.key, 'orderNumber', 'Give each its own order, or keep one of the two.');
      const [known, terms] = [byKey.get(fresh.key), termsOf(work, row, item, vendor, named)];
      if (known && !reaches(caller, known.describe())) {
        throw refused('duplicate-number', 'This price was imported in another division.', 'orderNumber');
      }
      if (known && (terms.divisionId ?? known.divisionId) === known.divisionId) {
        const { unitPrice, quantity, unitCode, taxRate, currency, exchangeRate } = known;
        if (agrees(pastPriceImport, row, { unitPrice, quantity, unitCode, taxRate, currency, exchangeRate }))
          return 'skipped';
      }
      const price = assign(known ?? fresh, terms);
      assertOwn(caller, { divisionId: price.divisionId, vesselAssetId: null }, 'divisionCode');
      changed.push(price);
      return known ? 'updated' : 'created';
    });
    await work.saveAll(changed);
    return countsOf(outcomes);
  }

  @Exports(pastPriceImport)
  async *export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, PAST_PRICES).select('*').orderBy('date, "itemCode", "vendorCode", "orderNumber"');
    withinReach(query, call.caller, 'fact');
    for await (const prices of fetchInBatches<{ division_id: string | null }>(call, query)) {
      const codes = await divisionCodesOf(
        call,
        prices.map((price) => price.division_id),
      );
      yield prices.map((price) => ({ ...price, divisionCode: codes.get(price.division_id) }));
    }
  }
}
