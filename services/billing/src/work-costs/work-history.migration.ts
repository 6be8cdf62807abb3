import { Migration } from '@fairlead/service-kit';

export class WorkHistoryCosts1790000000881 extends Migration {
  readonly name = 'WorkHistoryCosts1790000000881';

  protected readonly sql = `
    ALTER TABLE copied_work_orders ADD past_cost numeric NOT NULL DEFAULT 0;
    CREATE INDEX ON copied_work_orders (date) WHERE past_cost <> 0;
    CREATE INDEX ON copied_work_orders (asset_id) WHERE past_cost <> 0;
  `;
}
