import { Migration } from '@fairlead/service-kit';

export class Projects1790000000653 extends Migration {
  readonly name = 'Projects1790000000653';

  protected readonly sql = `
    CREATE TABLE projects (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      asset_id uuid NOT NULL REFERENCES assets,
      division_id uuid,
      vessel_asset_id uuid,
      number text NOT NULL UNIQUE,
      title text NOT NULL,
      status text NOT NULL CHECK (status IN ('planned', 'active', 'closed', 'cancelled')),
      starts_on date NOT NULL,
      ends_on date NOT NULL CHECK (ends_on >= starts_on),
      closed_on date CHECK ((closed_on IS NOT NULL) = (status = 'closed')),
      out_of_service boolean NOT NULL,
      budget numeric NOT NULL CHECK (budget >= 0),
      note text,
      reason text,
      raised_by jsonb NOT NULL,
      variations jsonb NOT NULL,
      overran_from date
    );
    CREATE INDEX ON projects (starts_on, id);
    CREATE INDEX ON projects (asset_id);
    CREATE INDEX ON projects (ends_on) WHERE status IN ('planned', 'active');

    ALTER TABLE work_orders ADD project_id uuid REFERENCES projects;
    CREATE INDEX ON work_orders (project_id) WHERE project_id IS NOT NULL;

    CREATE TABLE returned_work (
      project_id uuid NOT NULL REFERENCES projects,
      work_order_id uuid NOT NULL REFERENCES work_orders,
      journal_mark bigint NOT NULL,
      PRIMARY KEY (project_id, work_order_id)
    );
    CREATE INDEX ON returned_work (work_order_id);
  `;
}
