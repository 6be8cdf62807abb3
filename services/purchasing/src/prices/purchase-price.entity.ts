import { type Context, filter, type Select, withinReach } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A view of the item lines of approved orders, and of the prices that were imported as history. */
@Entity('purchase_prices')
export class PurchasePriceEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') orderId!: string;
  @Column('text') orderNumber!: string;
  @Column('date') date!: string;
  @Column('uuid') vendorId!: string;
  @Column('text') vendorName!: string;
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('numeric') quantity!: string;
  @Column('text') unitCode!: string;
  @Column('numeric') factor!: string;
  @Column('numeric') taxRate!: string;
  @Column('text') currency!: string;
  @Column('numeric') netPrice!: string;
  @Column('numeric') basePrice!: string;
  @Column('boolean') isHistory!: boolean;
}

export function visiblePrices({ db, caller }: Context): Select<PurchasePriceEntity> {
  const query = db.createQueryBuilder(PurchasePriceEntity, 'price');
  withinReach(query, caller, 'price');
  return query;
}

/** The latest price of each item that meets the conditions, by the item's id. */
export async function latestPrices(
  context: Context,
  itemIds: readonly string[],
  conditions: Record<string, unknown> = {},
): Promise<Map<string | null, PurchasePriceEntity>> {
  const query = visiblePrices(context)
    .distinctOn(['price.item_id'])
    .orderBy({ 'price.item_id': 'ASC', 'price.date': 'DESC', 'price.id': 'DESC' });
  filter(query, { 'price.item_id = ANY(:value)': itemIds, ...conditions });
  return new Map((await query.getMany()).map((price) => [price.itemId, price]));
}

export function itemIdsOf(lines: readonly { itemId?: string | null }[]): string[] {
  return [...new Set(lines.flatMap(({ itemId }) => itemId ?? []))];
}
