import { Migration } from '@fairlead/service-kit';

export class ProjectBills1790000000655 extends Migration {
  readonly name = 'ProjectBills1790000000655';

  protected readonly sql = `
    ALTER TABLE vendor_bills ADD project_id uuid, ADD project_number text;
    CREATE INDEX ON vendor_bills (project_id) WHERE project_id IS NOT NULL;
  `;
}
