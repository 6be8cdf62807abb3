import { pages, type RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Entity } from 'typeorm';

@Entity('divisions')
export class DivisionEntity extends MasterEntity {
  describe(): RecordDescription {
    return {
      type: 'division',
      label: this.label,
      page: pages.division(this.id),
      permission: 'division.read',
      divisionIds: [this.id],
      aboard: null,
    };
  }
}
