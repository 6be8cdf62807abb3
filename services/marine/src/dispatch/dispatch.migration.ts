import { Migration } from '@fairlead/service-kit';

export class Dispatch1790000000811 extends Migration {
  readonly name = 'Dispatch1790000000811';

  protected readonly sql = `
    ALTER TABLE jobs ADD harbour jsonb;
    CREATE INDEX ON jobs (ends_on) WHERE harbour IS NOT NULL;
    CREATE INDEX ON jobs ((lower(harbour ->> 'shipName') COLLATE "C"), created_at DESC) WHERE harbour IS NOT NULL;

    ALTER TABLE bookings ADD times jsonb;
    CREATE INDEX ON bookings (asset_id, (coalesce(times ->> 'backAt', '9') COLLATE "C")) WHERE times IS NOT NULL;
  `;
}
