import type { OrderRevision, Person, TermChange } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import { OrderLineEntity, type PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';

/** All that an amendment can change, and that its rejection puts back. */
const AMENDED_FIELDS = [
  'revision',
  'vendorId',
  'vendorName',
  'paymentTermsDays',
  'currency',
  'exchangeRate',
  'freight',
  'freightTaxRate',
  'expectedOn',
  'deliveryAddress',
  'instructions',
  'lines',
  'net',
  'tax',
  'total',
  'baseTotal',
  'submittedBy',
  'submittedAt',
  'approvals',
] as const;

export type Terms = Pick<PurchaseOrderEntity, (typeof AMENDED_FIELDS)[number]>;

export function termsOf(order: PurchaseOrderEntity): Terms {
  return structuredClone(Object.fromEntries(AMENDED_FIELDS.map((field) => [field, order[field]]))) as Terms;
}

/** What has arrived stays as it is, whatever it was when the terms were noted. */
export function restoreTerms(order: PurchaseOrderEntity, terms: Terms): void {
  const received = new Map(order.lines.map(({ id, receivedQuantity }) => [id, receivedQuantity]));
  const lines = terms.lines.map((line) =>
    Object.assign(new OrderLineEntity(), line, { receivedQuantity: received.get(line.id) ?? '0' }),
  );
  Object.assign(order, terms, { lines });
}

/** One amendment. The order's own events are its audit trail. */
@Entity('order_revisions')
export class RevisionEntity {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') orderId!: string;
  @Column('integer') revision!: number;
  /** `asked` until inventory has answered. */
  @Column('text') status: OrderRevision['status'] | 'asked' = 'asked';
  @Column('jsonb') amendedBy!: Person;
  @InstantColumn() amendedAt!: string;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('text', { nullable: true }) objection: string | null = null;
  @Column('integer') intent!: number;
  /** Tells a retry from another amendment. */
  @Column('text') requestDigest!: string;

  @Column('jsonb') before!: Terms;
  @Column('jsonb') after!: Terms;
  @Column('jsonb') changes!: TermChange[];
  @Column('uuid', { array: true }) heldLineIds!: string[];
  @Column('jsonb') atMost!: Record<string, string>;
}
