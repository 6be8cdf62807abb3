import type { DocumentKey } from '@fairlead/contracts';
import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { DeliveredLine } from './order-match';

/** A receipt or a return. A reversal is a delivery of its own, which undoes another. */
@Entity('deliveries')
export class DeliveryEntity extends CopyEntity {
  @Column('date') date!: string;
  @Column('text') number!: string;
  @Column('text') documentKey!: DocumentKey;
  @Column('uuid') purchaseOrderId!: string;
  @Column('text') orderNumber!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  /** Only a receipt says what its order is for. */
  @Column('jsonb', { nullable: true }) purpose!: Record<
    'assetId' | 'workOrderId' | 'jobId',
    string | null | undefined
  > | null;
  @Column('jsonb') lines!: DeliveredLine[];
}
