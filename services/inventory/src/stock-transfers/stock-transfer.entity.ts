import type { RecordDescription, TransferStatus } from '@fairlead/contracts';
import { decimal, type Decimal } from '@fairlead/money';
import { Bookkeeping, HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

/** What was sent never changes. The last three columns follow what becomes of it. */
@Entity('stock_transfer_lines')
export class TransferLineEntity extends StockLineEntity {
  @Column('uuid', { nullable: true }) requisitionLineId: string | null = null;
  @Column('numeric') receivedQuantity = '0';
  @Column('numeric') lostQuantity = '0';
  @Column('numeric') valueInTransit!: string;

  get underWay(): Decimal {
    return decimal(this.quantity).minus(this.receivedQuantity).minus(this.lostQuantity);
  }
}

@Entity('stock_transfers')
@HasLines(TransferLineEntity)
export class StockTransferEntity extends StockDocumentEntity<TransferLineEntity> {
  @Column('uuid') toWarehouseId!: string;
  @Column('text') toWarehouseName!: string;
  @Column('uuid', { nullable: true }) toDivisionId!: string | null;
  @Column('uuid', { nullable: true }) @Bookkeeping() toVesselAssetId!: string | null;
  @Column('boolean') inTransit!: boolean;
  @Column('text') status!: TransferStatus;
  @Column('uuid', { nullable: true }) requisitionId: string | null = null;

  get posting(): Posting {
    return { type: 'stock-transfer', kind: 'transfer-out', prefix: 'TRF' };
  }

  get isUnderWay(): boolean {
    return this.status === 'in-transit' || this.status === 'partly-received';
  }

  settleStatus(): void {
    if (this.lines.every(({ underWay }) => underWay.isZero())) this.status = 'received';
    else if (this.lines.every(({ underWay, quantity }) => underWay.equals(quantity))) this.status = 'in-transit';
    else this.status = 'partly-received';
  }

  /** It shows at both ends. */
  override describe(): RecordDescription<'stock-transfer'> {
    const divisionIds = [...new Set([this.divisionId, this.toDivisionId])].filter((id) => id !== null);
    const vesselAssetIds = [this.vesselAssetId, this.toVesselAssetId].filter((id) => id !== null);
    return {
      type: 'stock-transfer',
      label: this.number,
      detail: `${this.warehouseName} to ${this.toWarehouseName}`,
      divisionIds,
      vesselAssetIds,
    };
  }
}
