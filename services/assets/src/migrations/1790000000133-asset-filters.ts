import { Migration } from '@fairlead/service-kit';

export class AssetFilters1790000000133 extends Migration {
  readonly name = 'AssetFilters1790000000133';

  protected readonly sql = `
    CREATE INDEX ON assets (kind, code, id);
    CREATE INDEX ON assets (status, code, id);
    CREATE INDEX ON assets (criticality, code, id);
    CREATE INDEX ON meters (id) WHERE held_count > 0;
    CREATE INDEX ON pm_schedules (meter_id);
    CREATE INDEX ON work_orders (kind, planned_on, id);
    CREATE INDEX ON work_orders (planned_on, id) WHERE short;
    CREATE INDEX ON work_orders (planned_on, id) WHERE status = 'completed' AND needs_sign_off AND signed_off_by IS NULL;
  `;
}
