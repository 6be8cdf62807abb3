import { ApprovableEntity, type Matrix, noticesOfSigning } from '@fairlead/approvals';
import {
  type ActionOf,
  type LotPart,
  type Notice,
  reachOf,
  type RecordDescription,
  type ReversalMark,
  scrapNotices,
  type ScrapRequest,
  type ScrapStatus,
} from '@fairlead/contracts';
import { Bookkeeping, HasLines, Lifecycle, LineEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { Holder } from '../reservations/reservation.entity';
import { scrapMatrix } from './scrap-matrix';

export const scrapLifecycle = new Lifecycle({
  withdraw: { from: ['pending'], needs: 'scrap.write', done: 'withdrawn' },
  approve: { from: ['pending'], needs: 'scrap.approve', done: 'approved' },
  reject: { from: ['pending'], needs: 'scrap.approve', done: 'rejected' },
  dispose: { from: ['approved', 'disposed'], needs: 'scrap.write', done: 'disposed of' },
  reverse: { from: ['approved'] as ScrapStatus[], needs: 'stock.reverse', done: 'reversed' },
});

@Entity('scrap_request_lines')
export class ScrapLineEntity extends LineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('text') unitCode!: string;
  @Column('numeric') quantity!: string;
  @Column('numeric') unitCost!: string;
  @Column('numeric') value!: string;
  /** Fixed when it is requested, so that what is approved is what leaves. */
  @Column('jsonb') lots: LotPart[] = [];
}

@Entity('scrap_requests')
@HasLines(ScrapLineEntity)
export class ScrapRequestEntity extends ApprovableEntity {
  @Column('text') status: ScrapStatus = 'pending';
  @Column('date') date!: string;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('text') reason!: string;
  @Column('text') @Bookkeeping() summary!: string;

  lines: ScrapLineEntity[] = [];
  @Column('text') currency!: string;
  @Column('numeric') value!: string;
  @Column('jsonb', { nullable: true }) writeOff: ScrapRequest['writeOff'] = null;
  @Column('jsonb', { nullable: true }) reversal: ReversalMark | null = null;

  @Column('uuid', { nullable: true }) disposalMethodId: string | null = null;
  @Column('text', { nullable: true }) disposalMethodName: string | null = null;
  @Column('date', { nullable: true }) disposedOn: string | null = null;
  @Column('text', { nullable: true }) buyer: string | null = null;
  @Column('numeric', { nullable: true }) proceeds: string | null = null;
  @Column('text', { nullable: true }) certificate: string | null = null;

  get matrix(): Matrix {
    return scrapMatrix;
  }

  override notices(_before: object, action: ActionOf<'scrap-request'>): Notice[] {
    const { summary, value, currency } = this;
    return noticesOfSigning(this, action, scrapNotices, { summary, value, currency });
  }

  get holder(): Holder {
    return { ...this.describe(), id: this.id };
  }

  describe(): RecordDescription<'scrap-request'> {
    return {
      type: 'scrap-request',
      label: this.number,
      detail: this.summary,
      ...reachOf(this),
    };
  }
}
