import { Migration } from '@fairlead/service-kit';

export class Deliveries1790000000041 extends Migration {
  readonly name = 'Deliveries1790000000041';

  protected readonly sql = `
    CREATE TABLE deliveries (
      id uuid PRIMARY KEY,
      date date NOT NULL,
      purchase_order_id uuid NOT NULL,
      order_number text NOT NULL,
      vendor_id uuid NOT NULL,
      vendor_name label NOT NULL,
      division_id uuid,
      aboard_id uuid,
      services jsonb NOT NULL
    );
    CREATE INDEX ON deliveries (date) WHERE services <> '[]';
  `;
}
