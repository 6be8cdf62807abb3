import { MAX_REFERENCES, vendorNumberImport } from '@fairlead/contracts';
import {
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  havingCode,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { copiedByCode } from '../copied-masters/copied-masters';
import { ItemEntity } from '../items/item.entity';

type Kind = typeof vendorNumberImport;

const VENDOR_NUMBERS = `
  SELECT item.code AS "itemCode", vendor.code AS "vendorCode", given.number
  FROM items AS item, jsonb_to_recordset(item.vendor_numbers) AS given ("vendorId" uuid, number text)
  JOIN copied_masters AS vendor ON vendor.id = given."vendorId"`;

@Controller()
export class VendorNumberImportHandlers {
  @Imports(vendorNumberImport, (call) => call.catchUp())
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const named = await work.readToChange(ItemEntity, ...havingCode(batch.column('itemCode')));
    const items = new CodeIndex(named);
    const vendors = await copiedByCode(work, 'vendor', batch.column('vendorCode'));
    const outcomes = await batch.accept(({ itemCode, vendorCode, number }, row): Outcome => {
      const [item, vendor] = [
        items.known(itemCode, 'item', 'itemCode'),
        vendors.known(vendorCode, 'vendor', 'vendorCode'),
      ];
      batch.assertFirst(row, `${item.id} ${vendor.id}`, 'vendorCode');
      const at = item.vendorNumbers.findIndex(({ vendorId }) => vendorId === vendor.id);
      if (at < 0 && item.vendorNumbers.length === MAX_REFERENCES) {
        throw refused(
          'too-many-numbers',
          `An item has the numbers of ${MAX_REFERENCES} vendors at most.`,
          'vendorCode',
        );
      }
      const entry = { vendorId: vendor.id, vendorName: vendor.name, number };
      item.setVendorNumbers(at < 0 ? [...item.vendorNumbers, entry] : item.vendorNumbers.with(at, entry));
      return at < 0 ? 'created' : 'updated';
    });
    await work.saveAll(named);
    return countsOf(outcomes);
  }

  @Exports(vendorNumberImport)
  export(call: Call): StoredRows<Kind> {
    return fetchInBatches(call, factsFrom(call, VENDOR_NUMBERS).select('*').orderBy('"itemCode", "vendorCode"'));
  }
}
