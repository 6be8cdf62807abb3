import { pages, reaches, reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, byId, type Context, known, MasterEntity, readRows } from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';
import { CopiedName } from '../copied-masters/copied-masters';

const ofDivision =
  (column: string) =>
  (warehouse: string): string =>
    `SELECT ${column} FROM copied_names WHERE id = ${warehouse}.division_id`;

/** One with no division is shared by all of them. */
@Entity('warehouses')
export class WarehouseEntity extends MasterEntity {
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() aboardId: string | null = null;
  @VirtualColumn('text', { query: ofDivision('code') }) divisionCode: string | null = null;
  @VirtualColumn('text', { query: ofDivision('name') }) divisionName: string | null = null;

  @Column('uuid', { nullable: true }) siteId: string | null = null;
  @CopiedName('site_id', 'code') @Bookkeeping() siteCode: string | null = null;
  @CopiedName('site_id', 'name') siteName: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @CopiedName('asset_id', 'code') @Bookkeeping() assetCode: string | null = null;
  @CopiedName('asset_id', 'name') assetName: string | null = null;

  get aboard(): { id: string; name: string } | null {
    return this.assetId === null ? null : { id: this.assetId, name: this.assetName ?? '' };
  }

  describe(): RecordDescription {
    return {
      type: 'warehouse',
      label: this.label,
      page: pages.warehouse(this.id),
      permission: 'warehouse.read',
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
  const [warehouse] = await readRows(db, WarehouseEntity, byId(id));
  return known(warehouse && reaches(caller, warehouse.describe()) ? warehouse : null, 'warehouse', field);
}
