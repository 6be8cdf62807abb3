import type { RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Entity } from 'typeorm';

@Entity('divisions')
export class DivisionEntity extends MasterEntity {
  describe(): RecordDescription<'division'> {
    return {
      type: 'division',
      label: this.label,
      divisionIds: [this.id],
      vesselAssetIds: null,
    };
  }
}
