import type { RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('tax_rates')
export class TaxRateEntity extends MasterEntity {
  @Column('numeric') rate!: string;

  describe(): RecordDescription<'tax-rate'> {
    return { type: 'tax-rate', label: this.label, divisionIds: null };
  }
}
