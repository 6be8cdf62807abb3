import { Migration } from '@fairlead/service-kit';

export class ProjectOrders1790000000654 extends Migration {
  readonly name = 'ProjectOrders1790000000654';

  protected readonly sql = `
    ALTER TABLE purchase_orders ADD project_id uuid, ADD project_number text;
    CREATE INDEX ON purchase_orders (project_id) WHERE project_id IS NOT NULL;
    ALTER TABLE quote_requests ADD project_id uuid, ADD project_number text;
    CREATE INDEX ON quote_requests (project_id) WHERE project_id IS NOT NULL;
  `;
}
