import type { OrderAccount, RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** How an order stands in the journal, saved only so that its event reaches inventory and purchasing. */
@Entity('order_accounts')
export class OrderAccountEntity extends RecordEntity implements OrderAccount {
  @Column('text') currency!: string;
  @Column('date') date!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('jsonb', { nullable: true }) bill!: OrderAccount['bill'];
  @Column('jsonb') booked!: OrderAccount['booked'];
  @Column('jsonb') freight!: OrderAccount['freight'];
  @Column('numeric') total!: string;
  @Column('jsonb') repriced!: OrderAccount['repriced'];

  describe(): RecordDescription<'order-account'> {
    return {
      type: 'order-account',
      label: 'What is booked on an order',
      divisionIds: this.divisionId === null ? [] : [this.divisionId],
    };
  }
}
