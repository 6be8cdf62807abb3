import { Migration } from '@fairlead/service-kit';

export class PriceSearch1790000000044 extends Migration {
  readonly name = 'PriceSearch1790000000044';

  protected readonly sql = `
    CREATE INDEX ON purchase_order_lines USING gin (item_code gin_trgm_ops, item_name gin_trgm_ops);
  `;
}
