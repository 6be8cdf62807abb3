import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

const destination = `
  warehouse_id uuid NOT NULL,
  warehouse_name text NOT NULL,
  division_id uuid,
  division_name text,
  aboard_id uuid,
  asset_id uuid,
  asset_name text`;

const line = `
  id uuid PRIMARY KEY,
  position integer NOT NULL,
  item_id uuid,
  item_code text,
  item_name text NOT NULL,
  stocked boolean NOT NULL,
  unit_code text NOT NULL,
  quantity numeric NOT NULL CHECK (quantity > 0)`;

export class Purchasing1790000000002 extends Migration {
  readonly name = 'Purchasing1790000000002';

  protected readonly sql = `
    CREATE TABLE vendors (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      email text,
      phone text,
      address text,
      tax_number text,
      currency text,
      payment_terms_days integer CHECK (payment_terms_days >= 0),
      contacts jsonb NOT NULL,
      addresses jsonb NOT NULL,
      on_hold boolean NOT NULL,
      hold_reason text CHECK ((hold_reason IS NOT NULL) = on_hold)
    );
    CREATE UNIQUE INDEX vendors_code ON vendors (lower(code));
    CREATE INDEX ON vendors (code, id);
    CREATE INDEX ON vendors (name, id);
    CREATE INDEX ON vendors USING gin (code gin_trgm_ops, name gin_trgm_ops, tax_number gin_trgm_ops);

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

    CREATE TABLE purchase_orders (
      ${record},
      ${destination},
      number text NOT NULL UNIQUE,
      revision integer NOT NULL,
      status text NOT NULL CHECK (
        status IN ('draft', 'pending', 'approved', 'partly-received', 'received', 'closed', 'rejected', 'cancelled')
      ),
      reason text,
      date date NOT NULL,
      vendor_id uuid NOT NULL REFERENCES vendors,
      vendor_name label NOT NULL,
      work_order_id uuid,
      work_order_number text,
      job_id uuid,
      job_number text,
      requisitions jsonb NOT NULL,
      note text,
      expected_on date,
      instructions text,
      payment_terms_days integer,
      sent jsonb,

      currency text NOT NULL,
      exchange_rate numeric CHECK (exchange_rate IS NOT NULL OR status IN ('draft', 'cancelled')),
      freight numeric NOT NULL CHECK (freight >= 0),
      freight_tax_rate numeric NOT NULL,
      net numeric NOT NULL,
      tax numeric NOT NULL,
      total numeric NOT NULL CHECK (total = net + tax),
      base_total numeric,
      unit_freight jsonb NOT NULL,
      freight_taken numeric NOT NULL,

      raised_by jsonb NOT NULL,
      submitted_by jsonb,
      submitted_at timestamptz,
      requester_ids uuid[] NOT NULL,
      approvals jsonb NOT NULL,
      signers text[] NOT NULL,
      barred_ids uuid[] NOT NULL,
      remind_at timestamptz,

      amending boolean NOT NULL CHECK (NOT amending OR status = 'pending'),
      held_line_ids uuid[] NOT NULL,
      under_way text CHECK (under_way IN ('cancel', 'close', 'amend')),
      intent integer NOT NULL,
      progress_version integer NOT NULL,
      received_share numeric NOT NULL,
      due_on date
    );
    CREATE INDEX ON purchase_orders (date, id);
    CREATE INDEX ON purchase_orders (coalesce(base_total, total), id);
    CREATE INDEX ON purchase_orders (vendor_name, id);
    CREATE INDEX ON purchase_orders (status, date, id);
    CREATE INDEX ON purchase_orders (vendor_id, date, id);
    CREATE INDEX ON purchase_orders (warehouse_id, date, id);
    CREATE INDEX ON purchase_orders (division_id, date, id);
    CREATE INDEX ON purchase_orders (aboard_id, date, id) WHERE aboard_id IS NOT NULL;
    CREATE INDEX ON purchase_orders (asset_id, date, id) WHERE asset_id IS NOT NULL;
    CREATE INDEX ON purchase_orders (work_order_id) WHERE work_order_id IS NOT NULL;
    CREATE INDEX ON purchase_orders (job_id) WHERE job_id IS NOT NULL;
    CREATE INDEX ON purchase_orders (remind_at) WHERE remind_at IS NOT NULL;
    CREATE INDEX ON purchase_orders (date, id) WHERE amending;
    CREATE INDEX ON purchase_orders (updated_at) WHERE under_way IS NOT NULL;
    CREATE INDEX ON purchase_orders USING gin (number gin_trgm_ops, vendor_name gin_trgm_ops);

    CREATE TABLE purchase_order_lines (
      ${line},
      document_id uuid NOT NULL REFERENCES purchase_orders,
      maker_part_number text,
      unit_id uuid,
      stock_unit_id uuid,
      factor numeric NOT NULL CHECK (factor > 0),
      unit_price numeric NOT NULL CHECK (unit_price >= 0),
      discount_rate numeric NOT NULL CHECK (discount_rate BETWEEN 0 AND 100),
      tax_rate numeric NOT NULL CHECK (tax_rate >= 0),
      net numeric NOT NULL,
      expected_on date,
      received_quantity numeric NOT NULL CHECK (received_quantity >= 0)
    );
    CREATE INDEX ON purchase_order_lines (document_id);
    CREATE INDEX ON purchase_order_lines (item_id);

    CREATE TABLE order_revisions (
      id uuid PRIMARY KEY,
      order_id uuid NOT NULL REFERENCES purchase_orders,
      revision integer NOT NULL,
      status text NOT NULL CHECK (status IN ('asked', 'pending', 'agreed', 'rejected', 'withdrawn')),
      amended_by jsonb NOT NULL,
      amended_at timestamptz NOT NULL,
      reason text,
      objection text,
      intent integer NOT NULL,
      request_digest text NOT NULL,
      before jsonb NOT NULL,
      after jsonb NOT NULL,
      changes jsonb NOT NULL,
      held_line_ids uuid[] NOT NULL,
      at_most jsonb NOT NULL,
      UNIQUE (order_id, revision)
    );
    CREATE UNIQUE INDEX one_open_revision ON order_revisions (order_id) WHERE status IN ('asked', 'pending');

    CREATE VIEW purchase_prices AS
      SELECT line.id, po.id AS order_id, po.number AS order_number, po.date, po.division_id, po.aboard_id,
             po.vendor_id, po.vendor_name, line.item_id, line.item_code, line.item_name, line.quantity, line.received_quantity,
             line.unit_code, line.factor, line.tax_rate, po.currency,
             line.unit_price * (1 - line.discount_rate / 100) AS net_price,
             line.unit_price * (1 - line.discount_rate / 100) * po.exchange_rate / line.factor AS base_price
      FROM purchase_order_lines line JOIN purchase_orders po ON po.id = line.document_id
      WHERE line.item_id IS NOT NULL AND line.id <> ALL(po.held_line_ids)
        AND (po.status IN ('approved', 'partly-received', 'received', 'closed') OR po.amending);

    CREATE TABLE deliveries (
      id uuid PRIMARY KEY,
      vendor_id uuid NOT NULL REFERENCES vendors,
      division_id uuid,
      aboard_id uuid,
      date date NOT NULL,
      expected_on date,
      accepted numeric NOT NULL,
      rejected numeric NOT NULL,
      base_price numeric,
      reversed boolean NOT NULL DEFAULT false
    );
    CREATE INDEX ON deliveries (vendor_id, date);

    CREATE TABLE requisitions (
      ${record},
      ${destination},
      number text NOT NULL UNIQUE,
      status text NOT NULL CHECK (status IN ('open', 'ordered', 'delivered', 'declined', 'cancelled')),
      date date NOT NULL,
      needed_by date,
      urgent boolean NOT NULL,
      note text,
      raised_by jsonb NOT NULL,
      supplies jsonb NOT NULL,
      summary text NOT NULL,
      delivered_share numeric NOT NULL
    );
    CREATE INDEX ON requisitions (date, id);
    CREATE INDEX ON requisitions (status, date, id);
    CREATE INDEX ON requisitions ((raised_by ->> 'id'), date, id);
    CREATE INDEX ON requisitions (warehouse_id, date, id);
    CREATE INDEX ON requisitions (division_id, date, id);
    CREATE INDEX ON requisitions (asset_id, date, id) WHERE asset_id IS NOT NULL;
    CREATE INDEX ON requisitions USING gin (number gin_trgm_ops, summary gin_trgm_ops);

    CREATE TABLE requisition_lines (
      ${line},
      document_id uuid NOT NULL REFERENCES requisitions,
      status text NOT NULL,
      delivered_quantity numeric NOT NULL CHECK (delivered_quantity >= 0),
      reason text
    );
    CREATE INDEX ON requisition_lines (document_id);
  `;
}
