import type { LotPart, Reach, RecordDescription } from '@fairlead/contracts';
import { assign, Bookkeeping } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { PlacedRecordEntity } from '../ledger/placed-record.entity';

export const BY_HAND = 'manual';

/** What stock is held for, such as a work order. Its reach says who may see the label: without one, all do. */
export interface Holder extends Partial<Reach> {
  /** Its record's type. */
  type: string;
  id: string;
  label: string;
}

/** What one holder has of an item in a warehouse. Only the ledger changes it, and it stays when it is used up. */
@Entity('reservations')
export class ReservationEntity extends PlacedRecordEntity {
  @Column('text') @Bookkeeping() holderType!: string;
  @Column('uuid') @Bookkeeping() holderId!: string;
  @Column('text') holderLabel!: string;
  @Column('jsonb') @Bookkeeping() holderReach!: Reach;
  @Column('numeric') quantity = '0';
  @Column('jsonb') lots: LotPart[] = [];

  get holder(): Holder {
    return { type: this.holderType, id: this.holderId, label: this.holderLabel };
  }

  heldBy({ type, id, label, divisionIds = null, vesselAssetIds }: Holder): this {
    assign<ReservationEntity>(this, {
      holderType: type,
      holderId: id,
      holderLabel: label,
      holderReach: { divisionIds, vesselAssetIds },
    });
    return this;
  }

  describe(): RecordDescription<'reservation'> {
    return {
      ...this.reach,
      type: 'reservation',
      label: `Reservation of ${this.itemCode}`,
      // A document's own history says what it holds.
      ...(this.holderType !== BY_HAND && { bookkeeping: true }),
    };
  }
}
