import { type CatalogueItem, MAX_LINES, priceListImport } from '@fairlead/contracts';
import {
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  type ImportCounts,
  Imports,
  itemsByCode,
  type Outcome,
  refused,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VendorEntity } from '../vendors/vendor.entity';
import { PriceListEntity } from './price-list.entity';
import { agreedLine, assertListedOnce, setListHeading } from './price-lists.handlers';

type Kind = typeof priceListImport;

const AGREED_PRICES = `
  SELECT list.name, vendor.code AS "vendorCode", list.valid_from AS "validFrom", list.valid_to AS "validTo", list.currency,
    line.position, line.item_code AS "itemCode", line.unit_price AS "unitPrice", CAST(line.lead_days AS text) AS "leadDays"
  FROM price_lists AS list
  JOIN price_list_lines AS line ON line.document_id = list.id
  JOIN vendors AS vendor ON vendor.id = list.vendor_id`;

async function lookUpItems(call: Call, file: FileOf<Kind>): Promise<CodeIndex<CatalogueItem>> {
  const named = await file.mentioned(({ itemCode }) => ({ itemCode }));
  return itemsByCode(call, named('itemCode'));
}

@Controller()
export class PriceListImportHandlers {
  @Imports(priceListImport, lookUpItems)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, items: CodeIndex<CatalogueItem>): Promise<ImportCounts> {
    const vendors = await CodeIndex.load(work, VendorEntity, batch.column('vendorCode'));
    const outcomes = await batch.acceptDocuments(
      ['vendorCode', 'currency', 'validFrom', 'validTo'],
      async (heading, rows) => {
        const vendor = vendors.known(heading.vendorCode, 'vendor', 'vendorCode');
        const [list = new PriceListEntity()] = await work.lockAll(
          PriceListEntity,
          'lower(record.name) = lower(:name)',
          heading,
        );
        if (list.version > 0 && list.vendorId !== vendor.id) {
          throw refused(
            'duplicate-name',
            `${list.name} is a list of ${list.vendorName}. Give this one another name.`,
            'name',
          );
        }
        setListHeading(work, list, vendor, heading);

        const priced = rows.map((row, at) =>
          agreedLine(list, items.known(row.itemCode, 'item', `lines.${at}.itemCode`), row),
        );
        assertListedOnce(
          priced.map(({ itemId }) => itemId),
          'itemCode',
        );
        const counts = priced.map((line): Outcome => (list.lines.includes(line) ? 'updated' : 'created'));
        list.lines = [...new Set([...list.lines, ...priced])];
        if (list.lines.length > MAX_LINES)
          throw refused('line-count', `A list holds at most ${MAX_LINES} items.`, 'name');
        await work.save(list);
        return counts;
      },
    );
    return countsOf(outcomes.flat());
  }

  @Exports(priceListImport)
  export(call: Call): StoredRows<Kind> {
    return fetchInBatches(call, factsFrom(call, AGREED_PRICES).select('*').orderBy('name, position'));
  }
}
