import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class Purchasing1790000000002 extends Migration {
  readonly name = 'Purchasing1790000000002';

  protected readonly sql = `
    CREATE TABLE vendors (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      email text,
      phone text
    );
    CREATE UNIQUE INDEX vendors_code ON vendors (lower(code));
    CREATE INDEX ON vendors (code, id);
    CREATE INDEX ON vendors (name, id);
    CREATE INDEX ON vendors USING gin (code gin_trgm_ops, name gin_trgm_ops);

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
      number text NOT NULL UNIQUE,
      status text NOT NULL CHECK (
        status IN ('draft', 'pending', 'approved', 'partly-received', 'received', 'closed', 'rejected', 'cancelled')
      ),
      date date NOT NULL,
      vendor_id uuid NOT NULL REFERENCES vendors,
      vendor_name label NOT NULL,
      warehouse_id uuid NOT NULL,
      warehouse_name text NOT NULL,
      division_id uuid,
      division_name text,
      asset_id uuid,
      asset_name text,
      work_order_id uuid,
      work_order_number text,
      note text,
      currency text NOT NULL,
      net numeric NOT NULL,
      tax numeric NOT NULL,
      total numeric NOT NULL CHECK (total = net + tax),
      raised_by jsonb NOT NULL,
      submitted_by jsonb,
      submitted_at timestamptz,
      requester_ids uuid[] NOT NULL,
      approvals jsonb NOT NULL,
      signers text[] NOT NULL,
      barred_ids uuid[] NOT NULL,
      reason text,
      stopping text CHECK (stopping IN ('cancel', 'close')),
      intent integer NOT NULL,
      progress_version integer NOT NULL,
      received_share numeric NOT NULL
    );
    CREATE INDEX ON purchase_orders (date, id);
    CREATE INDEX ON purchase_orders (total, id);
    CREATE INDEX ON purchase_orders (vendor_name, id);
    CREATE INDEX ON purchase_orders (status, date, id);
    CREATE INDEX ON purchase_orders (vendor_id, date, id);
    CREATE INDEX ON purchase_orders (warehouse_id, date, id);
    CREATE INDEX ON purchase_orders (division_id, date, id);
    CREATE INDEX ON purchase_orders (updated_at) WHERE stopping IS NOT NULL;
    CREATE INDEX ON purchase_orders USING gin (number gin_trgm_ops, vendor_name gin_trgm_ops);

    CREATE TABLE purchase_order_lines (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES purchase_orders,
      position integer NOT NULL,
      item_id uuid NOT NULL,
      item_code text NOT NULL,
      item_name text NOT NULL,
      unit_id uuid NOT NULL,
      unit_code text NOT NULL,
      stocked boolean NOT NULL,
      factor numeric NOT NULL,
      held boolean NOT NULL,
      quantity numeric NOT NULL CHECK (quantity > 0),
      unit_price numeric NOT NULL CHECK (unit_price >= 0),
      tax_rate numeric NOT NULL CHECK (tax_rate >= 0),
      net numeric NOT NULL,
      received_quantity numeric NOT NULL CHECK (received_quantity >= 0)
    );
    CREATE INDEX ON purchase_order_lines (document_id);
  `;
}
