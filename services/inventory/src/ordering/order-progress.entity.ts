import type { RecordDescription } from '@fairlead/contracts';
import { decimal, type Figure, plain, sum } from '@fairlead/money';
import { assign, RecordEntity, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Inventory's row for a purchase order, under the order's own id. Receipts and stops all pass through its lock. */
@Entity('order_progress')
export class OrderProgressEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  /** The last of purchasing's requests to have been answered. */
  @Column('integer') answeredIntent = 0;
  /** The last to have been agreed to. Terms that were looked up before it no longer hold. */
  @Column('integer') agreedIntent = 0;
  @Column('boolean') stopped = false;
  /** The accepted quantity of each order line, by the line's id. */
  @Column('jsonb') received: Record<string, string> = {};

  /** How much of that went back for credit, and so will not come again. */
  @Column('jsonb') credited: Record<string, string> = {};

  get anythingArrived(): boolean {
    return Object.values(this.received).some((quantity) => decimal(quantity).greaterThan(0));
  }

  /** The quantity is negative for goods that no longer count as received. */
  count(orderLineId: string, quantity: Figure): void {
    this.received = { ...this.received, [orderLineId]: plain(sum([this.received[orderLineId] ?? '0', quantity])) };
  }

  /** The quantity is negative when the return is reversed. */
  countCredited(orderLineId: string, quantity: Figure): void {
    this.credited = { ...this.credited, [orderLineId]: plain(sum([this.credited[orderLineId] ?? '0', quantity])) };
  }

  describe(): RecordDescription<'order-progress'> {
    return {
      type: 'order-progress',
      label: this.number,
      divisionIds: this.divisionId === null ? [] : [this.divisionId],
    };
  }
}

export async function lockProgress(
  work: UnitOfWork,
  { id, number, divisionId }: Pick<OrderProgressEntity, 'id' | 'number' | 'divisionId'>,
): Promise<OrderProgressEntity> {
  // The row may not exist yet, so the lock that matters is on the order's id.
  await work.lockName(`order ${id}`);
  const [progress] = await work.lockByIds(OrderProgressEntity, [id]);
  return progress ?? assign(new OrderProgressEntity(), { id, number, divisionId });
}
