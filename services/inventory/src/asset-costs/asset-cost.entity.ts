import type { AssetCost, RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** What one posting cost an asset or a job, or gave back. Their services follow these, and not the ledger. */
@Entity('asset_costs')
export class AssetCostEntity extends RecordEntity implements AssetCost {
  @Column('uuid', { nullable: true }) assetId!: string | null;
  @Column('uuid', { nullable: true }) workOrderId!: string | null;
  @Column('uuid', { nullable: true }) jobId!: string | null;
  @Column('uuid') originId!: string;
  @Column('text') kind!: AssetCost['kind'];
  @Column('date') date!: string;
  @Column('numeric') amount!: string;
  @Column('uuid') documentId!: string;
  @Column('text') documentNumber!: string;
  @Column('text') documentPage!: string;

  describe(): RecordDescription {
    return {
      type: 'asset-cost',
      label: this.documentNumber,
      page: this.documentPage,
      permission: 'stock.read',
      // It holds nothing to read, and whoever has the asset's page open should see the cost change.
      divisionIds: null,
      bookkeeping: true,
    };
  }
}
