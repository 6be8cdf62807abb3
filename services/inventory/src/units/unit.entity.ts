import { pages, type RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Entity } from 'typeorm';

@Entity('units')
export class UnitEntity extends MasterEntity {
  describe(): RecordDescription {
    return { type: 'unit', label: this.label, page: pages.unit(this.id), permission: 'item.read', divisionIds: null };
  }
}
