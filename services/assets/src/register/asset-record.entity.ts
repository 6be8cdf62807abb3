import type { Ownership, RecordFacts, TypesThatCanBe } from '@fairlead/contracts';
import { Bookkeeping, Joined, RecordEntity } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { AssetEntity } from './asset.entity';

/** A record that belongs to one asset, and goes with it to another division or vessel. */
export abstract class AssetRecordEntity extends RecordEntity {
  @Column('uuid') assetId!: string;
  @Joined('assets.code', 'asset_id') assetCode!: string;
  @Joined('assets.name', 'asset_id') assetName!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;

  abstract override describe(): RecordFacts<TypesThatCanBe<'transferred'>>;

  of({ id, code, name, divisionId, vesselAssetId }: Pick<AssetEntity, 'id' | 'code' | 'name'> & Ownership): this {
    return Object.assign(this, { assetId: id, assetCode: code, assetName: name, divisionId, vesselAssetId });
  }
}
