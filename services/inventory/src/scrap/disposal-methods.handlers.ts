import { type DisposalMethod, disposalMethodImport, disposalMethods, type Input } from '@fairlead/contracts';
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
import { DisposalMethodEntity } from './disposal-method.entity';

async function save(work: UnitOfWork, method: DisposalMethodEntity): Promise<DisposalMethod> {
  return showMaster(await saveMaster(work, method), work.caller, 'disposal-method.write');
}

@Controller()
export class DisposalMethodHandlers {
  @Handles(disposalMethods.create)
  create(draft: Input<typeof disposalMethods.create>, work: UnitOfWork): Promise<DisposalMethod> {
    return save(work, assign(new DisposalMethodEntity(), draft));
  }

  @Handles(disposalMethods.update)
  async update(
    { id, version, ...changes }: Input<typeof disposalMethods.update>,
    work: UnitOfWork,
  ): Promise<DisposalMethod> {
    return save(work, assign(await work.lock(DisposalMethodEntity, { id, version }), changes));
  }

  @Imports(disposalMethodImport)
  import(batch: BatchOf<typeof disposalMethodImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, DisposalMethodEntity, (method, { needsCertificate }) =>
      assign(method, { needsCertificate }),
    );
  }
}
