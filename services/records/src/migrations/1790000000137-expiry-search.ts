import { Migration } from '@fairlead/service-kit';

export class ExpirySearch1790000000137 extends Migration {
  readonly name = 'ExpirySearch1790000000137';

  protected readonly sql = `
    CREATE INDEX ON expiries USING gin (title gin_trgm_ops);
  `;
}
