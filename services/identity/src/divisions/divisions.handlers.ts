import { type Caller, divisions, type Input, isLimited, type Master, type MasterReference } from '@fairlead/contracts';
import {
  assign,
  type Call,
  forbidden,
  Handles,
  saveMaster,
  type Select,
  showMaster,
  type UnitOfWork,
  withinDivisions,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DivisionEntity } from './division.entity';

export function ownDivisions(query: Select, caller: Caller): void {
  withinDivisions(query, caller, 'record.id');
}

@Controller()
export class DivisionHandlers {
  @Handles(divisions.create)
  async create(draft: Input<typeof divisions.create>, work: UnitOfWork): Promise<Master> {
    if (isLimited(work.caller)) {
      throw forbidden('other-division', 'Only someone who works across the whole company can add a division.');
    }
    return showMaster(await saveMaster(work, assign(new DivisionEntity(), draft)), work.caller, 'division.write');
  }

  @Handles(divisions.update)
  async update({ id, version, ...changes }: Input<typeof divisions.update>, work: UnitOfWork): Promise<Master> {
    const division = await work.lock(DivisionEntity, { id, version });
    return showMaster(await saveMaster(work, assign(division, changes)), work.caller, 'division.write');
  }

  @Handles(divisions.all)
  all(_input: unknown, call: Call): Promise<MasterReference[]> {
    return call.db.find(DivisionEntity);
  }
}
