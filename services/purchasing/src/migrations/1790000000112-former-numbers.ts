import { Migration } from '@fairlead/service-kit';

export class FormerNumbers1790000000112 extends Migration {
  readonly name = 'FormerNumbers1790000000112';

  protected readonly sql = `
    ALTER TABLE purchase_orders ADD COLUMN former_number text;
    CREATE UNIQUE INDEX ON purchase_orders (lower(former_number)) WHERE former_number IS NOT NULL;
    CREATE INDEX ON purchase_orders USING gin (former_number gin_trgm_ops) WHERE former_number IS NOT NULL;
  `;
}
