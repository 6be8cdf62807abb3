import { type Input, type Item, itemImport, items } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  CodeIndex,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  refused,
  saveMaster,
  showMaster,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { MovementEntity } from '../ledger/movement.entity';
import { UnitEntity } from '../units/unit.entity';
import { ItemEntity } from './item.entity';

type Changes = Omit<Input<typeof items.update>, 'id' | 'version'>;

@Controller()
export class ItemHandlers {
  @Handles(items.create)
  create(draft: Input<typeof items.create>, work: UnitOfWork): Promise<Item> {
    return saveItem(work, new ItemEntity(), draft);
  }

  @Handles(items.update)
  async update({ id, version, ...changes }: Input<typeof items.update>, work: UnitOfWork): Promise<Item> {
    return saveItem(work, await work.lock(ItemEntity, { id, version }), changes);
  }

  @Imports(itemImport)
  async import(batch: BatchOf<typeof itemImport>, work: UnitOfWork): Promise<ImportCounts> {
    const units = await CodeIndex.load(work, UnitEntity, batch.column('unitCode'));
    return importMasters(batch, work, ItemEntity, async (item, { unitCode, reorderLevel }) => {
      await setUnit(work, item, units.known(unitCode, 'unit', 'unitCode'), 'unitCode');
      assign(item, { reorderLevel: reorderLevel && plain(reorderLevel) });
    });
  }
}

async function saveItem(work: UnitOfWork, item: ItemEntity, changes: Changes): Promise<Item> {
  const { unitId, reorderLevel, ...details } = changes;
  assign(item, { ...details, reorderLevel: reorderLevel && plain(reorderLevel) });
  if (unitId) await setUnit(work, item, await work.db.findOneBy(UnitEntity, { id: unitId }), 'unitId');
  return showMaster(await saveMaster(work, item), work.caller, 'item.write');
}

async function setUnit(work: UnitOfWork, item: ItemEntity, found: UnitEntity | null, field: string): Promise<void> {
  if (found && found.id === item.unitId) return;

  const unit = usable(found, 'unit', field);
  if (item.version > 0 && (await work.db.existsBy(MovementEntity, { itemId: item.id }))) {
    const detail = `${item.code} has moved in ${item.unitCode}, so its unit is fixed. Add a new item in ${unit.code}.`;
    throw refused('unit-locked', detail, field);
  }
  assign(item, { unitId: unit.id, unitCode: unit.code });
}
