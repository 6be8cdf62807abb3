import { type Payment, type PaymentMethod, reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { OpenItemEntity, type Side } from '../accounts/open-item.entity';

/** Its total is the amount paid, and its balance what is not yet applied. */
@Entity('payments')
export class PaymentEntity extends OpenItemEntity {
  @Column('text') number!: string;
  @Column('text') status: Payment['status'] = 'posted';
  @Column('text') @Bookkeeping() side!: Side;
  @Column('boolean') refund = false;
  @Column('text') method: PaymentMethod = 'bank-transfer';
  @Column('uuid', { nullable: true }) bankAccountId: string | null = null;
  @Column('text', { nullable: true }) bankAccountName: string | null = null;
  @Column('text', { nullable: true }) reference: string | null = null;

  get table(): 'payment' {
    return 'payment';
  }

  get isDebt(): boolean {
    return this.refund;
  }

  get label(): string {
    return this.number;
  }

  get direction(): Payment['direction'] {
    return this.sign < 0 ? 'in' : 'out';
  }

  describe(): RecordDescription<'payment'> {
    return {
      type: 'payment',
      label: this.number,
      detail: [this.partyName, this.reference].filter(Boolean).join(', '),
      ...reachOf(this),
    };
  }
}
