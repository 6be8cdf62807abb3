import {
  type DisposalMethod,
  disposalMethodImport,
  disposalMethods,
  type Input,
  pages,
  type RecordDescription,
} from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  MasterEntity,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Column, Entity } from 'typeorm';

@Entity('disposal_methods')
export class DisposalMethodEntity extends MasterEntity {
  @Column('boolean') needsCertificate = false;

  describe(): RecordDescription {
    const page = pages.disposalMethod(this.id);
    return { type: 'disposal-method', label: this.label, page, permission: 'stock.read', divisionIds: null };
  }
}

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
