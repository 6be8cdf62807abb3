import { Migration } from '@fairlead/service-kit';
import { record, stockDocument } from './tables';

export class Scrap1790000000023 extends Migration {
  readonly name = 'Scrap1790000000023';

  protected readonly sql = `
    CREATE TABLE disposal_methods (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      needs_certificate boolean NOT NULL
    );
    CREATE UNIQUE INDEX disposal_methods_code ON disposal_methods (lower(code));

    CREATE TABLE approval_rules (
      ${record},
      division_id uuid,
      from_total numeric NOT NULL CHECK (from_total >= 0),
      to_total numeric CHECK (to_total > from_total),
      levels jsonb NOT NULL,
      CONSTRAINT approval_bands_do_not_overlap EXCLUDE USING gist (
        coalesce(division_id, '00000000-0000-0000-0000-000000000000') WITH =,
        numrange(from_total, to_total) WITH &&
      )
    );

    CREATE TABLE scrap_requests (
      ${record},
      number text NOT NULL UNIQUE,
      status text NOT NULL CHECK (status IN ('pending', 'approved', 'disposed', 'rejected', 'withdrawn', 'reversed')),
      date date NOT NULL,
      warehouse_id uuid NOT NULL REFERENCES warehouses,
      warehouse_name text NOT NULL,
      division_id uuid,
      division_name text,
      aboard_id uuid,
      reason text NOT NULL,
      summary text NOT NULL,
      currency text NOT NULL,
      value numeric NOT NULL CHECK (value >= 0),
      write_off jsonb CHECK ((write_off IS NOT NULL) = (status IN ('approved', 'disposed', 'reversed'))),
      reversal jsonb,

      raised_by jsonb NOT NULL,
      submitted_by jsonb,
      submitted_at timestamptz,
      requester_ids uuid[] NOT NULL,
      approvals jsonb NOT NULL,
      signers text[] NOT NULL,
      barred_ids uuid[] NOT NULL,
      remind_at timestamptz,

      disposal_method_id uuid REFERENCES disposal_methods,
      disposal_method_name text,
      disposed_on date,
      buyer text,
      proceeds numeric CHECK (proceeds >= 0),
      certificate text
    );
    CREATE INDEX ON scrap_requests (date, id);
    CREATE INDEX ON scrap_requests (value, id);
    CREATE INDEX ON scrap_requests (status, date, id);
    CREATE INDEX ON scrap_requests (warehouse_id, date, id);
    CREATE INDEX ON scrap_requests (division_id, date, id);
    CREATE INDEX ON scrap_requests (remind_at) WHERE remind_at IS NOT NULL;
    CREATE INDEX ON scrap_requests USING gin (number gin_trgm_ops, summary gin_trgm_ops, reason gin_trgm_ops);

    CREATE TABLE scrap_request_lines (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES scrap_requests,
      position integer NOT NULL,
      item_id uuid NOT NULL REFERENCES items,
      item_code text NOT NULL,
      item_name text NOT NULL,
      unit_code text NOT NULL,
      quantity numeric NOT NULL CHECK (quantity > 0),
      unit_cost numeric NOT NULL,
      value numeric NOT NULL,
      lots jsonb NOT NULL
    );
    CREATE INDEX ON scrap_request_lines (document_id);

    ${stockDocument('write_offs', 'write_off_lines')}
    ALTER TABLE write_offs
      ADD scrap_request_id uuid NOT NULL UNIQUE REFERENCES scrap_requests DEFERRABLE INITIALLY DEFERRED;
  `;
}
