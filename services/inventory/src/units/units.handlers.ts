import { type Input, referenceUnits, type Unit, unitImport, units } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  refused,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { UnitEntity } from './unit.entity';

type Changes = Omit<Input<typeof units.update>, 'id' | 'version'>;

@Controller()
export class UnitHandlers {
  @Handles(units.create)
  create(draft: Input<typeof units.create>, work: UnitOfWork): Promise<Unit> {
    return saveUnit(work, new UnitEntity(), draft);
  }

  @Handles(units.update)
  async update({ id, version, ...changes }: Input<typeof units.update>, work: UnitOfWork): Promise<Unit> {
    return saveUnit(work, await work.lock(UnitEntity, { id, version }), changes);
  }

  @Imports(unitImport)
  import(batch: BatchOf<typeof unitImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, UnitEntity, (unit, { decimals, ...row }) =>
      setMeasure(work, unit, { ...row, decimals: decimals === undefined ? undefined : Number(decimals) }),
    );
  }
}

async function saveUnit(work: UnitOfWork, unit: UnitEntity, changes: Changes): Promise<Unit> {
  const { code, name, active } = changes;
  await setMeasure(work, assign(unit, { code, name, active }), changes);
  return showMaster(await saveMaster(work, unit), work.caller, 'item.write');
}

async function setMeasure(work: UnitOfWork, unit: UnitEntity, { decimals, dimension, size }: Changes): Promise<void> {
  if (unit.version > 0 && decimals !== undefined && decimals < unit.decimals) {
    await assertStockFits(work, unit, decimals);
  }
  assign(unit, { decimals, dimension, size: size && plain(size) });
  if (dimension === null && size === undefined) unit.size = null;

  if (unit.dimension !== null && unit.size === null) {
    throw refused('size-required', `Say how many ${referenceUnits[unit.dimension]} one ${unit.code} is.`, 'size');
  }
  if (unit.dimension === null && unit.size !== null) {
    throw refused('dimension-required', 'A size needs a dimension. Choose one, or leave the size empty.', 'dimension');
  }
}

/** A fraction that its unit no longer allows could never be issued. */
async function assertStockFits({ db }: UnitOfWork, unit: UnitEntity, decimals: number): Promise<void> {
  const [finer] = await db.query<{ code: string }[]>(
    `SELECT item.code FROM items AS item
     JOIN (SELECT item_id, on_hand, in_transit FROM balances UNION ALL SELECT item_id, on_hand, in_transit FROM lots)
       AS held ON held.item_id = item.id
     WHERE item.unit_id = $1 AND greatest(min_scale(on_hand), min_scale(in_transit)) > $2 LIMIT 1`,
    [unit.id, decimals],
  );
  if (finer) {
    const detail = `The stock of ${finer.code} has more than ${decimals} decimals. Adjust it to a round quantity first.`;
    throw refused('too-many-decimals', detail, 'decimals');
  }
}
