import { Migration } from '@fairlead/service-kit';

export class AssetSearches1790000000135 extends Migration {
  readonly name = 'AssetSearches1790000000135';

  protected readonly sql = `
    CREATE INDEX ON meters USING gin (name gin_trgm_ops);
    CREATE INDEX ON pm_schedules USING gin (title gin_trgm_ops);
    CREATE INDEX ON fitness_certificates USING gin (type gin_trgm_ops, number gin_trgm_ops, authority gin_trgm_ops);
  `;
}
