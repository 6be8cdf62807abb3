import { Bookkeeping, RecordEntity } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { AssetEntity } from './asset.entity';
import { Joined } from './joined';

/** A record that belongs to one asset, and goes with it to another division. */
export abstract class AssetRecordEntity extends RecordEntity {
  @Column('uuid') assetId!: string;
  @Joined('assets.code', 'asset_id') assetCode!: string;
  @Joined('assets.name', 'asset_id') assetName!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;

  protected get divisionIds(): string[] {
    return this.divisionId === null ? [] : [this.divisionId];
  }

  of({ id, code, name, divisionId }: Pick<AssetEntity, 'id' | 'code' | 'name' | 'divisionId'>): this {
    return Object.assign(this, { assetId: id, assetCode: code, assetName: name, divisionId });
  }
}
