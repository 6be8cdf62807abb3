import { Migration } from '@fairlead/service-kit';

/** Stored bills are matched as the logs and policies arrive. Jobs are copied afresh, with all of their vessels. */
export class BillMatches1790000000400 extends Migration {
  readonly name = 'BillMatches1790000000400';

  protected readonly sql = `
    ALTER TABLE vendor_bills ADD pays_for text;
    CREATE INDEX ON vendor_bills (cost_id);
    CREATE INDEX ON postings (cost_id) WHERE cost_kind IN ('direct', 'services');

    CREATE TABLE bill_matches (
      kind text NOT NULL,
      cost_id uuid NOT NULL,
      asset_id uuid,
      record_id uuid NOT NULL,
      litres numeric,
      billed numeric NOT NULL,
      amount numeric NOT NULL
    );
    CREATE INDEX ON bill_matches (cost_id);
    CREATE INDEX ON bill_matches (asset_id);
    CREATE INDEX ON bill_matches (record_id);

    ALTER TABLE copied_jobs ADD vessel_ids uuid[] NOT NULL DEFAULT '{}';
    DELETE FROM copied_jobs;
    DELETE FROM listener_positions WHERE listener = 'jobs';
  `;
}
