import { type Caller, reaches, reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, type Context, Joined, known, loadByIds, MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** One with no division is shared by all of them. */
@Entity('warehouses')
export class WarehouseEntity extends MasterEntity {
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Joined('copied_names.code', 'division_id', { shown: true }) divisionCode: string | null = null;
  @Joined('copied_names.name', 'division_id', { shown: true }) divisionName: string | null = null;

  @Column('uuid', { nullable: true }) siteId: string | null = null;
  @Joined('copied_masters.code', 'site_id') siteCode: string | null = null;
  @Joined('copied_masters.name', 'site_id', { shown: true }) siteName: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Joined('copied_masters.code', 'asset_id') assetCode: string | null = null;
  @Joined('copied_masters.name', 'asset_id', { shown: true }) assetName: string | null = null;

  get asset(): { id: string; name: string } | null {
    return this.assetId === null ? null : { id: this.assetId, name: this.assetName ?? '' };
  }

  describe(): RecordDescription<'warehouse'> {
    return {
      type: 'warehouse',
      label: this.label,
      ...reachOf(this, { shared: true }),
    };
  }
}

/** The warehouse that a posting names. Another division's is as good as unknown. */
export async function warehouseInReach(
  { db, caller }: Context,
  id: string,
  field = 'warehouseId',
): Promise<WarehouseEntity> {
  const [warehouse] = await loadByIds(db, WarehouseEntity, [id]);
  return reachedWarehouse(caller, warehouse, field);
}

export function reachedWarehouse(
  caller: Caller,
  warehouse: WarehouseEntity | undefined,
  field = 'warehouseId',
): WarehouseEntity {
  return known(warehouse && reaches(caller, warehouse.describe()) ? warehouse : null, 'warehouse', field);
}
