import type { AssetCost, RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** What one posting cost an asset, or gave back to it. Assets follow these, and nothing else of the ledger. */
@Entity('asset_costs')
export class AssetCostEntity extends RecordEntity implements AssetCost {
  @Column('uuid') assetId!: string;
  @Column('uuid', { nullable: true }) workOrderId!: string | null;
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
