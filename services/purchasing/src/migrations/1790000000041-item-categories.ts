import { Migration } from '@fairlead/service-kit';

export class ItemCategories1790000000041 extends Migration {
  readonly name = 'ItemCategories1790000000041';

  protected readonly sql = `
    CREATE TABLE item_categories (id uuid PRIMARY KEY, version integer NOT NULL, category label);
  `;
}
