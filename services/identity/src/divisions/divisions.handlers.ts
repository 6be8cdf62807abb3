import {
  type Caller,
  divisionImport,
  divisions,
  type Input,
  type Master,
  type MasterReference,
} from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  type BatchOf,
  type Call,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  type Select,
  select,
  showMaster,
  type UnitOfWork,
  withinDivisions,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DivisionEntity } from './division.entity';

export function ownDivisions(query: Select, caller: Caller): void {
  withinDivisions(query, { ...caller, vesselAssetIds: [] }, 'record.id');
}

@Controller()
export class DivisionHandlers {
  @Handles(divisions.create)
  async create(draft: Input<typeof divisions.create>, work: UnitOfWork): Promise<Master> {
    assertCompanyWide(work.caller, 'add a division');
    return showMaster(await saveMaster(work, assign(new DivisionEntity(), draft)), work.caller, 'division.write');
  }

  @Handles(divisions.update)
  async update({ id, version, ...changes }: Input<typeof divisions.update>, work: UnitOfWork): Promise<Master> {
    const division = await work.lock(DivisionEntity, { id, version });
    return showMaster(await saveMaster(work, assign(division, changes)), work.caller, 'division.write');
  }

  @Imports(divisionImport)
  import(batch: BatchOf<typeof divisionImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, DivisionEntity, ({ version }) => {
      if (version === 0) assertCompanyWide(work.caller, 'add a division');
    });
  }

  @Handles(divisions.all)
  all(_input: unknown, call: Call): Promise<MasterReference[]> {
    return select(call.db, DivisionEntity).getMany();
  }
}
