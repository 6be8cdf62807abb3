import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

const master = (table: string): string => `
  CREATE TABLE ${table} (${record}, code label NOT NULL, name label NOT NULL, active boolean NOT NULL);
  CREATE UNIQUE INDEX ${table}_code ON ${table} (lower(code));
  CREATE INDEX ON ${table} (code, id);
  CREATE INDEX ON ${table} (name, id);
  CREATE INDEX ON ${table} USING gin (code gin_trgm_ops, name gin_trgm_ops);`;

const appendOnly = (table: string): string => `
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER never_emptied BEFORE TRUNCATE ON ${table} EXECUTE FUNCTION refuse_change();`;

const stockDocument = (table: string, lines: string): string => `
  CREATE TABLE ${table} (
    ${record},
    number text NOT NULL UNIQUE,
    date date NOT NULL,
    warehouse_id uuid NOT NULL REFERENCES warehouses,
    warehouse_name text NOT NULL,
    division_id uuid,
    currency text NOT NULL,
    value numeric NOT NULL,
    note text,
    posted_by jsonb NOT NULL
  );
  CREATE INDEX ON ${table} (date, id);
  CREATE INDEX ON ${table} (value, id);
  CREATE INDEX ON ${table} (warehouse_id, date, id);
  CREATE INDEX ON ${table} (division_id, date, id);
  CREATE INDEX ON ${table} USING gin (number gin_trgm_ops, note gin_trgm_ops);
  ${appendOnly(table)}

  CREATE TABLE ${lines} (
    id uuid PRIMARY KEY,
    document_id uuid NOT NULL REFERENCES ${table},
    position integer NOT NULL,
    item_id uuid NOT NULL REFERENCES items,
    item_code text NOT NULL,
    item_name text NOT NULL,
    unit_code text NOT NULL,
    quantity numeric NOT NULL CHECK (quantity >= 0),
    unit_cost numeric NOT NULL CHECK (unit_cost >= 0),
    value numeric NOT NULL CHECK (value >= 0),
    effective_date date
  );
  CREATE INDEX ON ${lines} (document_id);
  ${appendOnly(lines)}`;

export class Inventory1790000000003 extends Migration {
  readonly name = 'Inventory1790000000003';

  protected readonly sql = `
    ${master('units')}

    ${master('items')}
    ALTER TABLE items
      ADD unit_id uuid NOT NULL REFERENCES units,
      ADD reorder_level numeric CHECK (reorder_level >= 0);

    ${master('warehouses')}
    ALTER TABLE warehouses ADD division_id uuid;

    CREATE TABLE balances (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      item_id uuid NOT NULL REFERENCES items,
      warehouse_id uuid NOT NULL REFERENCES warehouses,
      on_hand numeric NOT NULL DEFAULT 0 CONSTRAINT stock_is_never_negative CHECK (on_hand >= 0),
      value numeric NOT NULL DEFAULT 0 CHECK (value >= 0),
      last_moved_on date,
      UNIQUE (item_id, warehouse_id),
      CONSTRAINT no_value_without_stock CHECK (on_hand > 0 OR value = 0)
    );
    CREATE INDEX ON balances (warehouse_id);
    CREATE INDEX ON balances (on_hand, id);
    CREATE INDEX ON balances (value, id);

    CREATE TABLE movements (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      item_id uuid NOT NULL,
      warehouse_id uuid NOT NULL,
      kind text NOT NULL,
      date date NOT NULL,
      effective_date date NOT NULL CHECK (effective_date >= date),
      document_id uuid NOT NULL,
      document_number text NOT NULL,
      document_division_id uuid,
      quantity numeric NOT NULL,
      value numeric NOT NULL,
      on_hand_after numeric NOT NULL,
      value_after numeric NOT NULL,
      FOREIGN KEY (item_id, warehouse_id) REFERENCES balances (item_id, warehouse_id)
    );
    CREATE INDEX ON movements (effective_date, id);
    CREATE INDEX ON movements (item_id, effective_date, id);
    CREATE INDEX ON movements (warehouse_id, effective_date, id);
    CREATE INDEX ON movements (kind, effective_date, id);
    ${appendOnly('movements')}

    CREATE TABLE order_progress (
      ${record},
      number text NOT NULL,
      division_id uuid,
      answered_intent integer NOT NULL,
      agreed_intent integer NOT NULL,
      stopped boolean NOT NULL,
      received jsonb NOT NULL
    );

    ${stockDocument('opening_stock', 'opening_stock_lines')}

    ${stockDocument('stock_issues', 'stock_issue_lines')}

    ${stockDocument('goods_receipts', 'goods_receipt_lines')}
    ALTER TABLE goods_receipts
      ADD purchase_order_id uuid NOT NULL REFERENCES order_progress,
      ADD order_number text NOT NULL,
      ADD vendor_id uuid NOT NULL,
      ADD vendor_name text NOT NULL,
      ADD delivery_note text;
    CREATE INDEX ON goods_receipts (purchase_order_id);
    CREATE INDEX ON goods_receipts
      USING gin (order_number gin_trgm_ops, vendor_name gin_trgm_ops, delivery_note gin_trgm_ops);
    ALTER TABLE goods_receipt_lines
      ADD order_line_id uuid NOT NULL,
      ADD rejected_quantity numeric NOT NULL CHECK (rejected_quantity >= 0);
  `;
}
