/* Shapes that several of inventory's migrations give their tables. A released migration uses them, so they are never edited. */

export const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

/** Rows can be added, and only the columns named can change. */
export const appendOnly = (table: string, except: string[] = []): string => `
  CREATE TRIGGER append_only BEFORE UPDATE ON ${table} FOR EACH ROW
    WHEN (to_jsonb(OLD) - '{${except.join()}}'::text[] <> to_jsonb(NEW) - '{${except.join()}}'::text[])
    EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER never_removed BEFORE DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER never_emptied BEFORE TRUNCATE ON ${table} EXECUTE FUNCTION refuse_change();`;

interface Particulars {
  /** Its lines are negative where stock leaves. */
  signed?: boolean;
  /** The columns, of the document or its lines, that follow what becomes of it. */
  changing?: string[];
}

/** The tables of a `StockDocumentEntity` and its `StockLineEntity`. */
export const stockDocument = (
  table: string,
  lines: string,
  { signed = false, changing = [] }: Particulars = {},
): string => `
  CREATE TABLE ${table} (
    ${record},
    number text NOT NULL UNIQUE,
    date date NOT NULL,
    warehouse_id uuid NOT NULL REFERENCES warehouses,
    warehouse_name text NOT NULL,
    division_id uuid,
    vessel_asset_id uuid,
    currency text NOT NULL,
    value numeric NOT NULL,
    note text,
    posted_by jsonb NOT NULL,
    reversal jsonb
  );
  CREATE INDEX ON ${table} (date, id);
  CREATE INDEX ON ${table} (value, id);
  CREATE INDEX ON ${table} (warehouse_id, date, id);
  CREATE INDEX ON ${table} (division_id, date, id);
  CREATE INDEX ON ${table} (vessel_asset_id, date, id) WHERE vessel_asset_id IS NOT NULL;
  CREATE INDEX ON ${table} USING gin (number gin_trgm_ops, note gin_trgm_ops);
  ${appendOnly(table, ['version', 'updated_at', 'reversal', ...changing])}

  CREATE TABLE ${lines} (
    id uuid PRIMARY KEY,
    document_id uuid NOT NULL REFERENCES ${table},
    position integer NOT NULL,
    item_id uuid NOT NULL REFERENCES items,
    item_code text NOT NULL,
    item_name text NOT NULL,
    unit_code text NOT NULL,
    quantity numeric NOT NULL ${signed ? '' : 'CHECK (quantity >= 0)'},
    unit_cost numeric NOT NULL CHECK (unit_cost >= 0),
    value numeric NOT NULL ${signed ? '' : 'CHECK (value >= 0)'},
    lots jsonb NOT NULL,
    effective_date date
  );
  CREATE INDEX ON ${lines} (document_id);
  ${appendOnly(lines, changing)}`;
