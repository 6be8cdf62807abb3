import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class Quotes1790000000650 extends Migration {
  readonly name = 'Quotes1790000000650';

  protected readonly sql = `
    CREATE TABLE quote_requests (
      ${record},
      number text NOT NULL UNIQUE,
      status text NOT NULL CHECK (status IN ('open', 'awarded', 'cancelled')),
      date date NOT NULL,
      summary text NOT NULL,
      reply_by date NOT NULL,
      closes_at timestamptz NOT NULL,
      needed_by date,
      sails_on date,
      port text,
      instructions text,
      warehouse_id uuid NOT NULL,
      warehouse_name text NOT NULL,
      division_id uuid,
      division_name text,
      vessel_asset_id uuid,
      asset_id uuid,
      asset_name text,
      raised_by jsonb NOT NULL,
      requisitions jsonb NOT NULL,
      asked_count integer NOT NULL,
      quoted_count integer NOT NULL,
      answer_count integer NOT NULL,
      reason text,
      awarded_by jsonb,
      awarded_as_of jsonb CHECK ((awarded_as_of IS NOT NULL) = (status = 'awarded')),
      orders jsonb NOT NULL
    );
    CREATE INDEX ON quote_requests (date, id);
    CREATE INDEX ON quote_requests (reply_by, id);
    CREATE INDEX ON quote_requests (status, date, id);
    CREATE INDEX ON quote_requests USING gin (number gin_trgm_ops, summary gin_trgm_ops);

    CREATE TABLE quote_request_lines (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES quote_requests,
      position integer NOT NULL,
      item_id uuid,
      item_code text,
      item_name text NOT NULL,
      maker_part_number text,
      detail text,
      unit_code text NOT NULL,
      quantity numeric NOT NULL CHECK (quantity > 0),
      requisition_id uuid REFERENCES requisitions,
      requisition_line_id uuid,
      awarded_vendor_id uuid REFERENCES vendors,
      order_line_id uuid
    );
    CREATE INDEX ON quote_request_lines (document_id);
    CREATE INDEX ON quote_request_lines (requisition_id) WHERE requisition_id IS NOT NULL;

    CREATE TABLE quotes (
      ${record},
      request_id uuid NOT NULL REFERENCES quote_requests,
      request_number text NOT NULL,
      vendor_id uuid NOT NULL REFERENCES vendors,
      division_id uuid,
      vessel_asset_id uuid,
      sent jsonb,
      status text NOT NULL CHECK (status IN ('asked', 'quoted', 'declined')),
      currency text NOT NULL,
      freight numeric NOT NULL CHECK (freight >= 0),
      discount_rate numeric NOT NULL CHECK (discount_rate BETWEEN 0 AND 100),
      lead_days integer,
      valid_until date,
      reference text,
      remarks text,
      prices jsonb NOT NULL,
      answered_at timestamptz,
      entered_by jsonb,
      UNIQUE (request_id, vendor_id)
    );
    CREATE INDEX ON quotes (vendor_id);

    CREATE TABLE quote_rule (${record}, above numeric, quotes integer NOT NULL, waivable boolean NOT NULL);
    INSERT INTO quote_rule VALUES (gen_random_uuid(), 1, now(), now(), NULL, 3, false);

    CREATE TABLE price_lists (
      ${record},
      name label NOT NULL,
      vendor_id uuid NOT NULL REFERENCES vendors,
      currency text NOT NULL,
      valid_from date NOT NULL,
      valid_to date CHECK (valid_to >= valid_from)
    );
    CREATE UNIQUE INDEX price_lists_name ON price_lists (lower(name));
    CREATE INDEX ON price_lists (vendor_id);
    CREATE INDEX ON price_lists (valid_from, id);

    CREATE TABLE price_list_lines (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES price_lists ON DELETE CASCADE,
      position integer NOT NULL,
      item_id uuid NOT NULL,
      item_code text NOT NULL,
      item_name text NOT NULL,
      unit_code text NOT NULL,
      unit_price numeric NOT NULL CHECK (unit_price >= 0),
      lead_days integer
    );
    CREATE INDEX ON price_list_lines (document_id);
    CREATE INDEX ON price_list_lines (item_id);

    CREATE TABLE copied_bills (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      vendor_id uuid NOT NULL,
      date date NOT NULL,
      billed jsonb NOT NULL
    );
    CREATE INDEX ON copied_bills (vendor_id, date);

    ALTER TABLE purchase_orders ADD sourcing jsonb, ADD confirmation jsonb;
  `;
}
