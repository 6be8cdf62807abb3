import { type Dimension, inWords, MAX_DECIMALS, pages, type RecordDescription } from '@fairlead/contracts';
import { MasterEntity, ReadAs } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('units')
export class UnitEntity extends MasterEntity {
  @Column('integer') decimals = MAX_DECIMALS;
  @Column('text', { nullable: true }) @ReadAs(inWords) dimension: Dimension | null = null;
  /** In its dimension's reference unit. A unit has both this and a dimension, or neither. */
  @Column('numeric', { nullable: true }) size: string | null = null;

  describe(): RecordDescription {
    return { type: 'unit', label: this.label, page: pages.unit(this.id), permission: 'item.read', divisionIds: null };
  }
}
