import { itemAlternativeImport } from '@fairlead/contracts';
import {
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  Imports,
  type Outcome,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ItemEntity } from '../items/item.entity';
import { lockReferences, setEquivalents, setSuccessor } from './alternatives';

type Kind = typeof itemAlternativeImport;

/** A pair of equivalents is stored on both, and listed once. */
const ALTERNATIVES = `
  SELECT item.code AS "itemCode", 'successor' AS relation, other.code AS "otherCode"
  FROM items AS item JOIN items AS other ON other.id = item.successor_id
  UNION ALL
  SELECT item.code, 'equivalent', other.code
  FROM items AS item JOIN items AS other ON other.id = ANY (item.equivalent_ids) AND item.code < other.code`;

@Controller()
export class AlternativeImportHandlers {
  @Imports(itemAlternativeImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    await lockReferences(work);
    const items = await CodeIndex.load(work, ItemEntity, [...batch.column('itemCode'), ...batch.column('otherCode')]);
    const outcomes = await batch.accept(async ({ itemCode, relation, otherCode }, row): Promise<Outcome> => {
      // An earlier row may have changed it.
      const item = await work.lock(ItemEntity, { id: items.known(itemCode, 'item', 'itemCode').id });
      const { id } = items.known(otherCode, 'item', 'otherCode');
      const isSuccessor = relation === 'successor';
      batch.assertFirst(row, isSuccessor ? item.id : `${item.id} ${id}`, 'otherCode');
      const had = isSuccessor ? item.successorId !== null : item.equivalentIds.includes(id);
      if (isSuccessor) await setSuccessor(work, item, id, 'otherCode');
      else if (!had) await setEquivalents(work, item, [...item.equivalentIds, id], 'otherCode');
      await work.save(item);
      return had ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }

  @Exports(itemAlternativeImport)
  export(call: Call): StoredRows<Kind> {
    return fetchInBatches(call, factsFrom(call, ALTERNATIVES).select('*').orderBy('"itemCode", relation, "otherCode"'));
  }
}
