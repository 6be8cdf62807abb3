import { Migration } from '@fairlead/service-kit';

const BOUND_FOR = "coalesce(bound_for, '00000000-0000-0000-0000-000000000000')";

/** What lets the totals of the ledger, and its list of low stock, be read without reading all of it. */
export class LedgerSummaries1790000000044 extends Migration {
  readonly name = 'LedgerSummaries1790000000044';

  protected readonly sql = `
    CREATE TABLE daily_movements (
      warehouse_id uuid NOT NULL,
      effective_date date NOT NULL,
      kind text NOT NULL,
      bound_for uuid,
      quantity numeric NOT NULL,
      value numeric NOT NULL
    ) WITH (fillfactor = 80);
    CREATE UNIQUE INDEX ON daily_movements (warehouse_id, effective_date, kind, ${BOUND_FOR});

    CREATE FUNCTION add_to_daily_movements() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      INSERT INTO daily_movements AS kept
      SELECT warehouse_id, effective_date, kind, bound_for, sum(quantity), sum(value)
      FROM posted GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
      ON CONFLICT (warehouse_id, effective_date, kind, ${BOUND_FOR})
      DO UPDATE SET quantity = kept.quantity + excluded.quantity, value = kept.value + excluded.value;
      RETURN NULL;
    END $$;
    CREATE TRIGGER summed_by_day AFTER INSERT ON movements REFERENCING NEW TABLE AS posted
      FOR EACH STATEMENT EXECUTE FUNCTION add_to_daily_movements();
    INSERT INTO daily_movements
    SELECT warehouse_id, effective_date, kind, bound_for, sum(quantity), sum(value) FROM movements GROUP BY 1, 2, 3, 4;

    -- Each minimum is a copy of one other row's, so that two changes at once can't leave either stale.
    ALTER TABLE balances
      ADD item_minimum numeric,
      ADD own_minimum numeric,
      ADD low boolean NOT NULL
        GENERATED ALWAYS AS (coalesce(on_hand - reserved <= coalesce(own_minimum, item_minimum), false)) STORED;

    CREATE FUNCTION copy_minimum() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      IF TG_TABLE_NAME = 'balances' THEN
        UPDATE balances SET item_minimum = reorder_level FROM items
        WHERE balances.id = NEW.id AND items.id = NEW.item_id AND reorder_level IS NOT NULL;
      ELSIF TG_TABLE_NAME = 'items' THEN
        UPDATE balances SET item_minimum = NEW.reorder_level WHERE item_id = NEW.id;
      ELSE
        UPDATE balances SET own_minimum = NULL WHERE item_id = OLD.item_id AND warehouse_id = OLD.warehouse_id;
        UPDATE balances SET own_minimum = NEW.minimum WHERE item_id = NEW.item_id AND warehouse_id = NEW.warehouse_id;
      END IF;
      RETURN NULL;
    END $$;
    CREATE TRIGGER minimum_copied AFTER INSERT ON balances FOR EACH ROW EXECUTE FUNCTION copy_minimum();
    CREATE TRIGGER minimum_copied AFTER UPDATE ON items FOR EACH ROW
      WHEN (OLD.reorder_level IS DISTINCT FROM NEW.reorder_level) EXECUTE FUNCTION copy_minimum();
    CREATE TRIGGER minimum_copied AFTER INSERT OR UPDATE OR DELETE ON stock_levels
      FOR EACH ROW EXECUTE FUNCTION copy_minimum();
    UPDATE balances SET
      item_minimum = (SELECT reorder_level FROM items WHERE id = balances.item_id),
      own_minimum = (
        SELECT minimum FROM stock_levels WHERE item_id = balances.item_id AND warehouse_id = balances.warehouse_id
      );

    CREATE INDEX ON balances (warehouse_id) WHERE low;
    CREATE INDEX ON balances (warehouse_id) WHERE reserved > 0;
    CREATE INDEX ON balances (warehouse_id) WHERE in_transit > 0;
    CREATE INDEX ON items (kind, code, id);
    CREATE INDEX ON items (code, id) WHERE NOT active;
  `;
}
