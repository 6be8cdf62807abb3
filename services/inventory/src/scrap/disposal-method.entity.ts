import type { RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('disposal_methods')
export class DisposalMethodEntity extends MasterEntity {
  @Column('boolean') needsCertificate = false;

  describe(): RecordDescription<'disposal-method'> {
    return { type: 'disposal-method', label: this.label, divisionIds: null };
  }
}
