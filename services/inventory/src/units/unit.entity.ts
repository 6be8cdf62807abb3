import { type Dimension, MAX_DECIMALS, type RecordDescription } from '@fairlead/contracts';
import { MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('units')
export class UnitEntity extends MasterEntity {
  @Column('integer') decimals = MAX_DECIMALS;
  @Column('text', { nullable: true }) dimension: Dimension | null = null;
  /** In its dimension's reference unit. A unit has both this and a dimension, or neither. */
  @Column('numeric', { nullable: true }) size: string | null = null;

  describe(): RecordDescription<'unit'> {
    return { type: 'unit', label: this.label, divisionIds: null };
  }
}
