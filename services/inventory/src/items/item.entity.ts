import { pages, type RecordDescription } from '@fairlead/contracts';
import { type Context, MasterEntity } from '@fairlead/service-kit';
import { Column, Entity, In, VirtualColumn } from 'typeorm';

@Entity('items')
export class ItemEntity extends MasterEntity {
  @Column('uuid') unitId!: string;
  @VirtualColumn('text', { query: (item) => `SELECT code FROM units WHERE id = ${item}.unit_id` }) unitCode!: string;
  @Column('numeric', { nullable: true }) reorderLevel: string | null = null;

  describe(): RecordDescription {
    return { type: 'item', label: this.label, page: pages.item(this.id), permission: 'item.read', divisionIds: null };
  }
}

export async function itemsOn({ db }: Context, lines: readonly { itemId: string }[]): Promise<Map<string, ItemEntity>> {
  const items = await db.findBy(ItemEntity, { id: In(lines.map(({ itemId }) => itemId)) });
  return new Map(items.map((item) => [item.id, item]));
}
