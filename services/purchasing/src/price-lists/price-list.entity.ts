import type { AgreedPrice, RecordDescription } from '@fairlead/contracts';
import { type Context, filter, HasLines, Joined, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('price_list_lines')
export class AgreedPriceEntity extends LineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('text') unitCode!: string;
  @Column('numeric') unitPrice!: string;
  @Column('integer', { nullable: true }) leadDays: number | null = null;
}

/** It holds for the whole company, as its vendor does. */
@Entity('price_lists')
@HasLines(AgreedPriceEntity)
export class PriceListEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('uuid') vendorId!: string;
  @Joined('vendors.name', 'vendor_id', { shown: true }) vendorName!: string;
  @Column('text') currency!: string;
  @Column('date') validFrom!: string;
  @Column('date', { nullable: true }) validTo: string | null = null;
  lines: AgreedPriceEntity[] = [];

  describe(): RecordDescription<'price-list'> {
    return { type: 'price-list', label: this.name, detail: this.vendorName, divisionIds: null };
  }
}

/** A condition for `filter` on the alias `list`, whose value is the day. */
export const IN_FORCE_ON = 'list.valid_from <= :value AND (list.valid_to IS NULL OR list.valid_to >= :value)';

export type PriceInForce = AgreedPrice & { vendorId: string };

/** Each item's agreed price on a day, by the item's id. Of two lists, the one that began later counts. */
export async function agreedPrices(
  { db }: Context,
  itemIds: readonly string[],
  { date, vendorId, currency }: { date: string; vendorId?: string; currency?: string },
): Promise<Map<string | null, PriceInForce>> {
  const query = db
    .createQueryBuilder(AgreedPriceEntity, 'price')
    .innerJoin(PriceListEntity, 'list', 'list.id = price.document_id')
    .addSelect('list.vendor_id', 'vendorId')
    .distinctOn(['price.item_id'])
    .orderBy({ 'price.item_id': 'ASC', 'list.valid_from': 'DESC', 'list.id': 'DESC' });
  filter(query, {
    'price.item_id = ANY(:value)': itemIds,
    [IN_FORCE_ON]: date,
    'list.vendor_id = :value': vendorId,
    'list.currency = :value': currency,
  });
  const { entities, raw } = await query.getRawAndEntities<{ vendorId: string }>();
  return new Map(entities.map((price, at) => [price.itemId, { ...price, vendorId: raw[at]?.vendorId ?? '' }]));
}
