import { Migration } from '@fairlead/service-kit';

export class Spares1790000000651 extends Migration {
  readonly name = 'Spares1790000000651';

  protected readonly sql = `
    ALTER TABLE items
      ADD lead_days integer CHECK (lead_days >= 0),
      ADD successor_id uuid REFERENCES items CHECK (successor_id <> id),
      ADD equivalent_ids uuid[] NOT NULL DEFAULT '{}',
      ADD vendor_numbers jsonb NOT NULL DEFAULT '[]',
      ADD listed_numbers jsonb NOT NULL DEFAULT '{}',
      ADD searched_numbers text;
    CREATE INDEX ON items USING gin (listed_numbers);
    CREATE INDEX ON items (successor_id) WHERE successor_id IS NOT NULL;
    CREATE INDEX ON items USING gin (searched_numbers gin_trgm_ops);

    ALTER TABLE stock_levels ADD critical boolean NOT NULL DEFAULT false;
    CREATE INDEX ON stock_levels (vessel_asset_id) WHERE critical;
  `;
}
