import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A work order shows the journal's sums of what vendors have cost it, also while billing is away. */
@Entity('work_order_billing')
export class CopiedBillingEntity extends CopyEntity {
  @Column('numeric') services!: string;
  @Column('numeric', { nullable: true }) billedOutside!: string | null;
}
