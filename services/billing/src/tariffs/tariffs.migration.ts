import { Migration } from '@fairlead/service-kit';

export class Tariffs1790000000810 extends Migration {
  readonly name = 'Tariffs1790000000810';

  protected readonly sql = `
    CREATE TABLE tariffs (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      area text,
      currency text NOT NULL,
      tax_rate numeric NOT NULL,
      valid_to date,
      holidays jsonb NOT NULL,
      fuel_surcharges jsonb NOT NULL,
      editions jsonb NOT NULL CHECK (jsonb_array_length(editions) > 0)
    );
    CREATE UNIQUE INDEX tariffs_code ON tariffs (lower(code));
    CREATE INDEX ON tariffs (code, id);
    CREATE INDEX ON tariffs (name, id);

    ALTER TABLE contracts
      ADD tariff_id uuid REFERENCES tariffs,
      ADD discount_rate numeric NOT NULL DEFAULT 0 CHECK (discount_rate BETWEEN 0 AND 100);
    CREATE INDEX ON contracts (tariff_id) WHERE tariff_id IS NOT NULL;
  `;
}
