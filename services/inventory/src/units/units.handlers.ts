import { type Input, type Master, unitImport, units } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { UnitEntity } from './unit.entity';

@Controller()
export class UnitHandlers {
  @Handles(units.create)
  async create(draft: Input<typeof units.create>, work: UnitOfWork): Promise<Master> {
    return showMaster(await saveMaster(work, assign(new UnitEntity(), draft)), work.caller, 'item.write');
  }

  @Handles(units.update)
  async update({ id, version, ...changes }: Input<typeof units.update>, work: UnitOfWork): Promise<Master> {
    const unit = await work.lock(UnitEntity, { id, version });
    return showMaster(await saveMaster(work, assign(unit, changes)), work.caller, 'item.write');
  }

  @Imports(unitImport)
  import(batch: BatchOf<typeof unitImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, UnitEntity);
  }
}
