import { pages, type RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('vendors')
export class VendorEntity extends MasterEntity {
  @Column('text', { nullable: true }) email: string | null = null;
  @Column('text', { nullable: true }) phone: string | null = null;

  describe(): RecordDescription {
    const page = pages.vendor(this.id);
    return { type: 'vendor', label: this.label, page, permission: 'vendor.read', divisionIds: null };
  }
}
