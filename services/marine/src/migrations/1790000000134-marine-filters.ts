import { Migration } from '@fairlead/service-kit';

export class MarineFilters1790000000134 extends Migration {
  readonly name = 'MarineFilters1790000000134';

  protected readonly sql = `
    CREATE INDEX ON crew (rank_id, name, id);
    CREATE INDEX ON assignments (status, starts_on, id);
    CREATE INDEX ON ship_certificates (issued_on, id);
    CREATE INDEX ON permits (kind, starts_at, id);
    CREATE INDEX ON permits USING gin (number gin_trgm_ops, title gin_trgm_ops, location gin_trgm_ops);
    CREATE INDEX ON jobs (site_id);
    CREATE INDEX ON bookings (document_id) WHERE on_hire_on IS NOT NULL AND off_hire_on IS NULL;
    CREATE INDEX ON job_logs USING gin (asset_code gin_trgm_ops, asset_name gin_trgm_ops, job_numbers gin_trgm_ops);
  `;
}
