import { Migration } from '@fairlead/service-kit';

export class JobSearch1790000000136 extends Migration {
  readonly name = 'JobSearch1790000000136';

  protected readonly sql = `
    CREATE INDEX ON jobs USING gin (number gin_trgm_ops, title gin_trgm_ops);
    CREATE INDEX ON copied_names USING gin (name gin_trgm_ops);
  `;
}
