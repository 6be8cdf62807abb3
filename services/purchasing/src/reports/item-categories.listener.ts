import { type EventOf, itemCategoryFeed } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

/** Spend goes under the category that an item has now, so that tidying the categories tidies the past as well. */
@Controller()
export class ItemCategoriesListener {
  @Listens({ name: 'item-categories', feed: itemCategoryFeed, touches: ['Item'] })
  async follow(events: EventOf<typeof itemCategoryFeed>[], { db }: UnitOfWork): Promise<void> {
    await db.query(
      `INSERT INTO item_categories AS copy
       SELECT DISTINCT ON (id) * FROM json_populate_recordset(NULL::item_categories, $1) ORDER BY id, version DESC
       ON CONFLICT (id) DO UPDATE SET (version, category) = (excluded.version, excluded.category)
       WHERE excluded.version > copy.version`,
      [JSON.stringify(events.map(({ state }) => state))],
    );
  }
}
