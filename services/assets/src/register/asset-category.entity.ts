import type { RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('asset_categories')
export class AssetCategoryEntity extends MasterEntity {
  @Column('text', { array: true }) requiredCertificates: string[] = [];

  describe(): RecordDescription<'asset-category'> {
    return {
      type: 'asset-category',
      label: this.label,
      divisionIds: null,
    };
  }
}
