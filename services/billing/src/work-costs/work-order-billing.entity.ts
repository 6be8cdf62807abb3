import type { RecordDescription, WorkOrderBilling } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Sums of the journal, saved only so that their event reaches the work order. No report reads them. */
@Entity('work_order_billing')
export class WorkOrderBillingEntity extends RecordEntity implements WorkOrderBilling {
  @Column('numeric') services = '0';
  @Column('numeric', { nullable: true }) billedOutside: string | null = null;

  describe(): RecordDescription<'work-order-billing'> {
    return {
      type: 'work-order-billing',
      label: 'What is billed on a work order',
      // It holds nothing to read, and whoever has the work order's page open should see the cost change.
      divisionIds: null,
    };
  }
}
