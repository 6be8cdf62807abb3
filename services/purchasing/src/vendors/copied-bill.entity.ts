import type { billedPriceFeed, EventOf } from '@fairlead/contracts';
import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

type Billed = EventOf<typeof billedPriceFeed>['state'];

/** What a vendor billed for the lines of orders. Billing owns it. */
@Entity('copied_bills')
export class CopiedBillEntity extends CopyEntity {
  @Column('uuid') vendorId!: string;
  @Column('date') date!: string;
  @Column('jsonb') billed!: Billed['lines'];
}

export function copyOfBill({ id, version, partyId, date, status, lines }: Billed): CopiedBillEntity {
  const charges = lines.filter(({ orderLineId, quantity }) => orderLineId && Number(quantity) > 0);
  return { id, version, vendorId: partyId, date, billed: status === 'void' ? [] : charges };
}
