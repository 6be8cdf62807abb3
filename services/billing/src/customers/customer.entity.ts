import type { RecordDescription } from '@fairlead/contracts';
import { type Context, known, MasterEntity, select } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('customers')
export class CustomerEntity extends MasterEntity {
  @Column('text', { nullable: true }) email: string | null = null;
  @Column('text', { nullable: true }) phone: string | null = null;
  @Column('text', { nullable: true }) address: string | null = null;
  @Column('text', { nullable: true }) country: string | null = null;
  @Column('text', { nullable: true }) taxNumber: string | null = null;
  @Column('text', { nullable: true }) currency: string | null = null;
  @Column('integer', { nullable: true }) paymentTermsDays: number | null = null;
  @Column('boolean') invoicedWeekly = false;

  describe(): RecordDescription<'customer'> {
    return { type: 'customer', label: this.label, divisionIds: null };
  }
}

export async function knownCustomer({ db }: Context, id: string): Promise<CustomerEntity> {
  return known(await select(db, CustomerEntity, { id }).getOne(), 'customer', 'customerId');
}
