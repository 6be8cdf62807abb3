import type { ItemKind, ItemUnit, Pack, RecordDescription, Tracking } from '@fairlead/contracts';
import { Bookkeeping, byIds, type Context, Joined, MasterEntity, readRows } from '@fairlead/service-kit';
import { Column, Entity, type ObjectLiteral, VirtualColumn } from 'typeorm';

/** The stock unit, then its packs, then the other units of its dimension. A pack overrules the dimension. */
const unitsOf = (item: string): string => `
  SELECT json_agg(
    json_build_object('unitId', id, 'unitCode', code, 'decimals', decimals, 'factor', trim_scale(factor)::text)
    ORDER BY rank, factor, code
  )
  FROM (
    SELECT other.id, other.code, other.decimals,
           CASE WHEN other.id = own.id THEN 0 WHEN pack.quantity IS NOT NULL THEN 1 ELSE 2 END AS rank,
           coalesce(pack.quantity, round(other.size::numeric(40, 20) / own.size, 18), 1) AS factor
    FROM units AS own
    CROSS JOIN units AS other
    LEFT JOIN jsonb_to_recordset(${item}.packs) AS pack ("unitId" uuid, quantity numeric) ON pack."unitId" = other.id
    WHERE own.id = ${item}.unit_id
      AND (other.id = own.id OR other.active AND (pack.quantity IS NOT NULL OR other.dimension = own.dimension))
  ) AS convertible`;

@Entity('items')
export class ItemEntity extends MasterEntity {
  @Column('text') kind: ItemKind = 'stock';
  @Column('text', { nullable: true }) category: string | null = null;
  @Column('text', { nullable: true }) makerPartNumber: string | null = null;
  @Column('text', { nullable: true }) barcode: string | null = null;
  @Column('uuid', { nullable: true }) preferredVendorId: string | null = null;
  @Joined('copied_masters.code', 'preferred_vendor_id') preferredVendorCode: string | null = null;
  @Joined('copied_masters.name', 'preferred_vendor_id', { shown: true }) preferredVendorName: string | null = null;
  @Column('uuid') unitId!: string;
  @Joined('units.code', 'unit_id', { shown: true }) unitCode!: string;
  @Column('jsonb') packs: Pack[] = [];
  @VirtualColumn('json', { query: unitsOf }) @Bookkeeping() units!: [ItemUnit, ...ItemUnit[]];
  @Column('text') tracking: Tracking = 'none';
  @Column('numeric', { nullable: true }) reorderLevel: string | null = null;
  @Column('numeric', { nullable: true }) receiptTolerance: string | null = null;

  get stockUnit(): ItemUnit {
    return this.units[0];
  }

  describe(): RecordDescription<'item'> {
    return {
      type: 'item',
      label: this.label,
      detail: [this.category, this.makerPartNumber, this.barcode].filter(Boolean).join(' · ') || undefined,
      divisionIds: null,
    };
  }
}

/** Until the transaction ends, their unit and tracking stay as they are read. The condition's alias is `record`. */
export function itemsWhere({ db }: Context, where: string, parameters: ObjectLiteral): Promise<ItemEntity[]> {
  const lock = db.queryRunner?.isTransactionActive ? 'key share' : undefined;
  return readRows(db, ItemEntity, { where, parameters, lock });
}

export async function itemsOn(
  context: Context,
  lines: readonly { itemId: string }[],
): Promise<Map<string, ItemEntity>> {
  const { where, parameters } = byIds(lines.map(({ itemId }) => itemId));
  const items = await itemsWhere(context, where, parameters);
  return new Map(items.map((item) => [item.id, item]));
}
