import { type PartProgress, type PartsProgress, reachOf, type RecordDescription } from '@fairlead/contracts';
import { RecordEntity, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { Holder } from '../reservations/reservation.entity';

/** Inventory's row for a work order, under the order's own id. All of its reserving and issuing takes this lock. */
@Entity('work_order_parts')
export class WorkOrderPartsEntity extends RecordEntity implements PartsProgress {
  @Column('text') number!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  @Column('uuid') warehouseId!: string;
  /** Stock that arrives is reserved with no caller to say which lots have expired today. */
  @Column('text') timeZone!: string;
  /** The last of the requests from assets to have been answered. */
  @Column('integer') revision = 0;
  @Column('jsonb', { nullable: true }) refusal: PartsProgress['refusal'] = null;
  /** Both by the item's id. */
  @Column('jsonb') needed: Record<string, string> = {};
  @Column('jsonb') parts: Record<string, PartProgress> = {};
  @Column('boolean') short = false;

  get holder(): Holder {
    return { type: 'work-order', id: this.id, label: this.number, ...reachOf(this) };
  }

  describe(): RecordDescription<'work-order-parts'> {
    return {
      type: 'work-order-parts',
      label: this.number,
      ...reachOf(this),
    };
  }
}

/** The row may not exist yet, so the lock that matters is on the order's id. */
export async function lockParts(work: UnitOfWork, id: string): Promise<WorkOrderPartsEntity | undefined> {
  await work.lockName(`work order ${id}`);
  const [row] = await work.lockByIds(WorkOrderPartsEntity, [id]);
  return row;
}
