import { Migration } from '@fairlead/service-kit';
import { record } from './tables';

export class WorkOrderParts1790000000031 extends Migration {
  readonly name = 'WorkOrderParts1790000000031';

  protected readonly sql = `
    CREATE TABLE work_order_parts (
      ${record},
      number text NOT NULL,
      division_id uuid,
      aboard_id uuid,
      warehouse_id uuid NOT NULL REFERENCES warehouses,
      time_zone text NOT NULL,
      revision integer NOT NULL,
      refusal jsonb,
      needed jsonb NOT NULL,
      parts jsonb NOT NULL,
      short boolean NOT NULL
    );
    CREATE INDEX ON work_order_parts (id) WHERE short;
  `;
}
