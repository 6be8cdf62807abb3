import { Migration } from '@fairlead/service-kit';

export class PastPrices1790000000884 extends Migration {
  readonly name = 'PastPrices1790000000884';

  protected readonly sql = `
    CREATE TABLE past_prices (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      order_number text NOT NULL,
      date date NOT NULL,
      division_id uuid,
      vendor_id uuid NOT NULL REFERENCES vendors,
      vendor_name label NOT NULL,
      item_id uuid NOT NULL,
      item_code text NOT NULL,
      item_name text NOT NULL,
      quantity numeric NOT NULL CHECK (quantity > 0),
      unit_code text NOT NULL,
      factor numeric NOT NULL CHECK (factor > 0),
      tax_rate numeric NOT NULL,
      currency text NOT NULL,
      exchange_rate numeric NOT NULL CHECK (exchange_rate > 0),
      unit_price numeric NOT NULL CHECK (unit_price >= 0)
    );
    CREATE UNIQUE INDEX ON past_prices (item_id, date, vendor_id, lower(order_number));
    CREATE INDEX ON past_prices (date, id);
    CREATE INDEX ON past_prices (vendor_id, date, id);

    ALTER VIEW purchase_prices RENAME TO ordered_prices;
    CREATE VIEW purchase_prices AS
      SELECT *, false AS is_history FROM ordered_prices
      UNION ALL
      SELECT id, id, order_number, date, division_id, NULL, vendor_id, vendor_name, item_id, item_code, item_name,
             quantity, quantity, unit_code, factor, tax_rate, currency, unit_price,
             unit_price * exchange_rate / factor, true
      FROM past_prices;
  `;
}
