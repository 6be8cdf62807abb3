import { Migration } from '@fairlead/service-kit';

export class WorkImports1790000000880 extends Migration {
  readonly name = 'WorkImports1790000000880';

  protected readonly sql = `
    ALTER TABLE work_orders
      ADD former_number text,
      ADD is_history boolean NOT NULL DEFAULT false CHECK (NOT is_history OR status = 'completed'),
      ADD past_hours numeric,
      ADD past_worker text,
      DROP CONSTRAINT work_orders_number_key;
    -- An earlier system's number may look like one that the series has yet to give, and must not stop it.
    CREATE UNIQUE INDEX ON work_orders (number, is_history);
    CREATE UNIQUE INDEX ON work_orders (lower(number)) WHERE is_history;
    CREATE UNIQUE INDEX ON work_orders (lower(former_number)) WHERE former_number IS NOT NULL;
    CREATE INDEX ON work_orders USING gin (former_number gin_trgm_ops);
    CREATE INDEX ON work_orders ((CASE WHEN is_history THEN completed_at ELSE updated_at END), id);
  `;
}
