import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Spend goes under the category that an item has now, so that tidying the categories tidies the past as well. */
@Entity('item_categories')
export class ItemCategoryEntity extends CopyEntity {
  @Column('text', { nullable: true }) category!: string | null;
}
