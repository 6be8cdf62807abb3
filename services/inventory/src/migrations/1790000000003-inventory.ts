import { Migration } from '@fairlead/service-kit';
import { appendOnly, record } from './tables';

const master = (table: string): string => `
  CREATE TABLE ${table} (${record}, code label NOT NULL, name label NOT NULL, active boolean NOT NULL);
  CREATE UNIQUE INDEX ${table}_code ON ${table} (lower(code));
  CREATE INDEX ON ${table} (code, id);
  CREATE INDEX ON ${table} (name, id);
  CREATE INDEX ON ${table} USING gin (code gin_trgm_ops, name gin_trgm_ops);`;

const placed = `
  ${record},
  item_id uuid NOT NULL,
  warehouse_id uuid NOT NULL,
  division_id uuid,
  aboard_id uuid,
  FOREIGN KEY (item_id, warehouse_id) REFERENCES balances (item_id, warehouse_id)`;

/** The masters and the ledger. */
export class Inventory1790000000003 extends Migration {
  readonly name = 'Inventory1790000000003';

  protected readonly sql = `
    CREATE TABLE copied_masters (
      id uuid PRIMARY KEY,
      type text NOT NULL,
      version integer NOT NULL,
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      division_id uuid,
      aboard_id uuid
    );
    CREATE INDEX ON copied_masters (type, lower(code));

    CREATE TABLE stock_settings (
      ${record},
      receipt_tolerance numeric NOT NULL CHECK (receipt_tolerance BETWEEN 0 AND 100),
      locked_through date,
      reopening_reason text
    );
    INSERT INTO stock_settings VALUES ('00000000-0000-4000-8000-00000000570c', 1, now(), now(), 0);

    ${master('units')}
    ALTER TABLE units
      ADD decimals integer NOT NULL CHECK (decimals BETWEEN 0 AND 6),
      ADD dimension text,
      ADD size numeric CHECK (size > 0),
      ADD CHECK ((dimension IS NULL) = (size IS NULL));
    CREATE INDEX ON units (dimension);

    ${master('items')}
    ALTER TABLE items
      ADD kind text NOT NULL,
      ADD category label,
      ADD maker_part_number text,
      ADD barcode text CONSTRAINT items_barcode UNIQUE,
      ADD preferred_vendor_id uuid,
      ADD unit_id uuid NOT NULL REFERENCES units,
      ADD packs jsonb NOT NULL,
      ADD tracking text NOT NULL,
      ADD reorder_level numeric CHECK (reorder_level >= 0),
      ADD receipt_tolerance numeric CHECK (receipt_tolerance BETWEEN 0 AND 100);
    CREATE INDEX ON items (lower(category), code, id);
    CREATE INDEX ON items (preferred_vendor_id);
    CREATE INDEX ON items USING gin (category gin_trgm_ops, maker_part_number gin_trgm_ops, barcode gin_trgm_ops);

    ${master('warehouses')}
    ALTER TABLE warehouses
      ADD division_id uuid,
      ADD aboard_id uuid,
      ADD site_id uuid,
      ADD asset_id uuid,
      ADD CHECK (site_id IS NULL OR asset_id IS NULL);

    CREATE TABLE balances (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      item_id uuid NOT NULL REFERENCES items,
      warehouse_id uuid NOT NULL REFERENCES warehouses,
      on_hand numeric NOT NULL DEFAULT 0 CONSTRAINT stock_is_never_negative CHECK (on_hand >= 0),
      value numeric NOT NULL DEFAULT 0 CHECK (value >= 0),
      reserved numeric NOT NULL DEFAULT 0 CONSTRAINT what_is_held_is_there CHECK (reserved BETWEEN 0 AND on_hand),
      in_transit numeric NOT NULL DEFAULT 0 CHECK (in_transit >= 0),
      in_transit_value numeric NOT NULL DEFAULT 0 CHECK (in_transit_value >= 0),
      last_moved_on date,
      counted_at timestamptz,
      counted_on date,
      UNIQUE (item_id, warehouse_id),
      CONSTRAINT no_value_without_stock CHECK ((on_hand > 0 OR value = 0) AND (in_transit > 0 OR in_transit_value = 0))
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
      happened_at timestamptz NOT NULL,
      document_id uuid NOT NULL,
      document_number text NOT NULL,
      document_page text NOT NULL,
      document_division_ids uuid[] NOT NULL,
      line_id uuid NOT NULL,
      bound_for uuid REFERENCES warehouses,
      quantity numeric NOT NULL,
      value numeric NOT NULL,
      lots jsonb NOT NULL,
      on_hand_after numeric NOT NULL,
      value_after numeric NOT NULL,
      FOREIGN KEY (item_id, warehouse_id) REFERENCES balances (item_id, warehouse_id)
    );
    CREATE INDEX ON movements (effective_date, id);
    CREATE INDEX ON movements (item_id, effective_date, id);
    CREATE INDEX ON movements (item_id, warehouse_id, effective_date, id);
    CREATE INDEX ON movements (warehouse_id, effective_date, id);
    CREATE INDEX ON movements (kind, effective_date, id);
    CREATE INDEX ON movements (document_id);
    CREATE INDEX ON movements (item_id, bound_for) WHERE bound_for IS NOT NULL;
    ${appendOnly('movements')}

    CREATE TABLE lots (
      ${placed},
      number label NOT NULL,
      serial boolean NOT NULL,
      expires_on date,
      on_hand numeric NOT NULL CHECK (on_hand >= 0),
      in_transit numeric NOT NULL CHECK (in_transit >= 0),
      CHECK (NOT serial OR on_hand + in_transit IN (0, 1)),
      CONSTRAINT a_serial_number_is_in_one_place EXCLUDE (item_id WITH =, lower(number) WITH =)
        WHERE (serial AND on_hand + in_transit > 0) DEFERRABLE INITIALLY DEFERRED
    );
    CREATE INDEX ON lots (item_id, warehouse_id);
    CREATE INDEX ON lots (coalesce(expires_on, 'infinity'), id) WHERE on_hand + in_transit > 0;
    CREATE INDEX ON lots USING gin (number gin_trgm_ops);

    CREATE TABLE reservations (
      ${placed},
      holder_type text NOT NULL,
      holder_id uuid NOT NULL,
      holder_label text NOT NULL,
      holder_page text NOT NULL,
      holder_reach jsonb NOT NULL,
      quantity numeric NOT NULL CHECK (quantity >= 0),
      lots jsonb NOT NULL
    );
    CREATE UNIQUE INDEX ON reservations (item_id, warehouse_id, holder_id) WHERE quantity > 0;
    CREATE INDEX ON reservations (holder_id);

    CREATE TABLE stock_levels (
      ${placed},
      minimum numeric NOT NULL CHECK (minimum >= 0),
      maximum numeric CHECK (maximum >= minimum),
      UNIQUE (item_id, warehouse_id)
    );

    CREATE TABLE order_progress (
      ${record},
      number text NOT NULL,
      division_id uuid,
      answered_intent integer NOT NULL,
      agreed_intent integer NOT NULL,
      stopped boolean NOT NULL,
      received jsonb NOT NULL
    );

    CREATE TABLE asset_costs (
      ${record},
      asset_id uuid,
      work_order_id uuid,
      job_id uuid,
      origin_id uuid NOT NULL,
      kind text NOT NULL,
      date date NOT NULL,
      amount numeric NOT NULL,
      document_id uuid NOT NULL UNIQUE,
      document_number text NOT NULL,
      document_page text NOT NULL
    );
    ${appendOnly('asset_costs')}
  `;
}
