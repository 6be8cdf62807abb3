import { Migration } from '@fairlead/service-kit';

export class WorkPrecautions1790000000602 extends Migration {
  readonly name = 'WorkPrecautions1790000000602';

  protected readonly sql = `
    ALTER TABLE pm_schedules ADD form_id uuid, ADD needs_risk_assessment boolean NOT NULL DEFAULT false;
    ALTER TABLE work_orders ADD form_id uuid, ADD needs_risk_assessment boolean NOT NULL DEFAULT false, ADD raised_for jsonb;
  `;
}
