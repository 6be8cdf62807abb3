import { Migration } from '@fairlead/service-kit';

export class LookUps1790000000044 extends Migration {
  readonly name = 'LookUps1790000000044';

  protected readonly sql = `
    CREATE INDEX ON audit_entries (record_type, at, id);
    CREATE INDEX ON known_records USING gin (search_text gin_trgm_ops) WHERE detail IS NULL;
    -- A whole text could be too long for an index entry.
    CREATE INDEX ON known_records ((left(search_text, 100) COLLATE "C")) WHERE search_text IS NOT NULL;
  `;
}
