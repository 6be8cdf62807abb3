import { type Input, type Item, items, type Output, type Pack, vendors } from '@fairlead/contracts';
import {
  assign,
  type Call,
  conflict,
  Handles,
  known,
  knownOnceFound,
  refused,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { type CopiedMaster, copyMasters } from '../copied-masters/copied-masters';
import { UnitEntity } from '../units/unit.entity';
import { Catalogue, packOf, setDetails, setPreferredVendor, setUnit } from './item-details';
import { ItemEntity } from './item.entity';

type Changes = Omit<Input<typeof items.update>, 'id' | 'version'>;

const HAS_MINIMUM = '(record.reorder_level IS NOT NULL OR record.id IN (SELECT item_id FROM stock_levels))';

export const itemOptions = {
  searched: ['record.category', 'record.maker_part_number', 'record.barcode', 'record.searched_numbers'],
  filters: (input: Input<typeof items.list>): Record<string, unknown> => ({
    'record.kind = :value': input.kind,
    'lower(record.category) = lower(:value)': input.category,
    'record.preferred_vendor_id = :value': input.preferredVendorId,
    'record.id IN (SELECT item_id FROM balances WHERE warehouse_id = :value)': input.warehouseId,
    'record.barcode = :value': input.barcode,
    [`(record.active AND record.preferred_vendor_id IS NULL AND ${HAS_MINIMUM}) = :value`]: input.lacking && true,
  }),
};

/** Purchasing is asked only about a vendor that is new to the item. */
async function askForVendor(input: Changes & { id?: string }, call: Call): Promise<CopiedMaster | undefined> {
  const { id, preferredVendorId } = input;
  if (!preferredVendorId || (id && (await select(call.db, ItemEntity, { id, preferredVendorId }).getExists())))
    return undefined;

  return knownOnceFound(call.ask(vendors.get, { id: preferredVendorId }), 'vendor', 'preferredVendorId');
}

@Controller()
export class ItemHandlers {
  @Handles(items.create, askForVendor)
  create(draft: Input<typeof items.create>, work: UnitOfWork, vendor: CopiedMaster | undefined): Promise<Item> {
    return saveItem(work, new ItemEntity(), draft, vendor);
  }

  @Handles(items.update, askForVendor)
  async update(input: Input<typeof items.update>, work: UnitOfWork, vendor: CopiedMaster | undefined): Promise<Item> {
    return saveItem(work, await work.lock(ItemEntity, input), input, vendor);
  }

  @Handles(items.categories)
  async categories(_input: object, { db }: Call): Promise<Output<typeof items.categories>> {
    return {
      items: await db.query(
        `SELECT category AS name, count(*)::integer AS "itemCount" FROM items
         WHERE category IS NOT NULL AND active GROUP BY category ORDER BY category`,
      ),
    };
  }
}

async function saveItem(work: UnitOfWork, item: ItemEntity, changes: Changes, vendor?: CopiedMaster): Promise<Item> {
  const { code, name, active, unitId, packs, preferredVendorId } = changes;
  // Packs that are being replaced must not stand in the way of a new unit.
  assign(item, { code, name, active, packs: packs && [] });
  if (unitId) await setUnit(work, item, await select(work.db, UnitEntity, { id: unitId }).getOne(), 'unitId');
  if (packs) item.packs = await checkedPacks(work, item, packs);
  await setDetails(work, item, changes, await Catalogue.load(work, [changes]));

  if (vendor) await copyMasters(work, 'vendor', [vendor]);
  if (vendor ?? preferredVendorId === null) setPreferredVendor(item, vendor ?? null, 'preferredVendorId');

  await saveMaster(work, item).catch((error: unknown) => {
    if (!violates(error, 'items_barcode')) throw error;
    throw conflict('duplicate-barcode', 'Another item has just been given this barcode.', 'barcode');
  });
  return showMaster(await work.get(ItemEntity, item.id), work.caller, 'item.write');
}

async function checkedPacks({ db }: UnitOfWork, item: ItemEntity, packs: Pack[]): Promise<Pack[]> {
  const units = await select(db, UnitEntity, { id: In([item, ...packs].map(({ unitId }) => unitId)) }).getMany();
  const unitOf = ({ unitId }: { unitId: string }, field: string): UnitEntity =>
    known(
      units.find(({ id }) => id === unitId),
      'unit',
      field,
    );

  return packs.map((pack, index) => {
    const field = `packs.${index}.unitId`;
    const unit = unitOf(pack, field);
    if (packs.findIndex(({ unitId }) => unitId === unit.id) < index) {
      throw refused('repeated-line', `${unit.code} has two sizes. Keep one, or add a unit for the other.`, field);
    }
    return packOf(unitOf(item, 'unitId'), unit, pack.quantity, [field, `packs.${index}.quantity`]);
  });
}
