import type { OrderAccount } from '@fairlead/contracts';
import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Billing owns what an order has cost. The report of spend sets what is still to come beside it. */
@Entity('order_accounts')
export class OrderAccountEntity extends CopyEntity {
  @Column('jsonb') booked!: OrderAccount['booked'];
  @Column('jsonb') freight!: OrderAccount['freight'];
  @Column('numeric') total!: string;
}
