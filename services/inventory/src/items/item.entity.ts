import type { Item, ItemKind, ItemUnit, Pack, RecordDescription, Tracking } from '@fairlead/contracts';
import {
  Bookkeeping,
  type Context,
  havingCode,
  Joined,
  loadByIds,
  MasterEntity,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';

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
  @Column('jsonb') vendorNumbers: Item['vendorNumbers'] = [];
  /** The maker's numbers that lists of parts give it, by the id of the model or the asset. */
  @Column('jsonb') @Bookkeeping() listedNumbers: Record<string, string[]> = {};
  /** Both as one text, which an index can search. */
  @Column('text', { nullable: true }) @Bookkeeping() searchedNumbers: string | null = null;
  @Column('uuid', { nullable: true }) successorId: string | null = null;
  @Column('uuid', { array: true }) equivalentIds: string[] = [];
  @Column('integer', { nullable: true }) leadDays: number | null = null;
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

  setVendorNumbers(numbers: Item['vendorNumbers']): void {
    this.vendorNumbers = numbers;
    this.gatherNumbers();
  }

  setListedNumbers(listId: string, numbers: string[]): void {
    const lists = Object.entries({ ...this.listedNumbers, [listId]: numbers });
    this.listedNumbers = Object.fromEntries(lists.filter(([, listed]) => listed.length > 0));
    this.gatherNumbers();
  }

  private gatherNumbers(): void {
    const numbers = [...this.vendorNumbers.map(({ number }) => number), ...Object.values(this.listedNumbers).flat()];
    this.searchedNumbers = [...new Set(numbers)].join(' ') || null;
  }

  describe(): RecordDescription<'item'> {
    return {
      type: 'item',
      label: this.label,
      detail:
        [this.category, this.makerPartNumber, this.searchedNumbers, this.barcode].filter(Boolean).join(' · ') ||
        undefined,
      divisionIds: null,
    };
  }
}

/** Until a transaction ends, the unit and tracking of the items that it has read stay as they are. */
function lockFor({ db }: Context): 'for_key_share' | undefined {
  return db.queryRunner?.isTransactionActive ? 'for_key_share' : undefined;
}

export function itemsByCode(work: UnitOfWork, codes: readonly string[]): Promise<ItemEntity[]> {
  return select(work.db, ItemEntity, ...havingCode(codes))
    .orderBy('record.id')
    .setLock('for_key_share')
    .getMany();
}

export async function itemsOn(
  context: Context,
  lines: readonly { itemId: string }[],
): Promise<Map<string, ItemEntity>> {
  const ids = lines.map(({ itemId }) => itemId);
  const items = await loadByIds(context.db, ItemEntity, ids, lockFor(context));
  return new Map(items.map((item) => [item.id, item]));
}
