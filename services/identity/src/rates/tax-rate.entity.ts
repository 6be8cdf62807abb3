import { pages, type RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('tax_rates')
export class TaxRateEntity extends MasterEntity {
  @Column('numeric') rate!: string;

  describe(): RecordDescription {
    const page = pages.taxRate(this.id);
    return { type: 'tax-rate', label: this.label, page, permission: 'rate.read', divisionIds: null };
  }
}
