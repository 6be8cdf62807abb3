import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class EquipmentModels1790000000652 extends Migration {
  readonly name = 'EquipmentModels1790000000652';

  protected readonly sql = `
    CREATE TABLE equipment_models (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      maker text,
      type text,
      parts jsonb NOT NULL
    );
    CREATE UNIQUE INDEX equipment_models_code ON equipment_models (lower(code));
    CREATE INDEX ON equipment_models (code, id);
    CREATE INDEX ON equipment_models (name, id);
    CREATE INDEX ON equipment_models USING gin (parts jsonb_path_ops);

    CREATE TABLE model_jobs (
      ${record},
      model_id uuid NOT NULL REFERENCES equipment_models,
      title label NOT NULL,
      description text,
      kind text NOT NULL,
      mode text NOT NULL,
      every jsonb,
      meter_unit text,
      meter_interval numeric CHECK ((meter_interval IS NULL) = (meter_unit IS NULL)),
      estimated_hours numeric,
      checklist jsonb NOT NULL,
      parts jsonb NOT NULL,
      CHECK (every IS NOT NULL OR meter_interval IS NOT NULL)
    );
    CREATE UNIQUE INDEX model_jobs_title ON model_jobs (model_id, lower(title));

    ALTER TABLE assets ADD model_id uuid REFERENCES equipment_models, ADD own_parts jsonb NOT NULL DEFAULT '[]';
    CREATE INDEX ON assets (model_id) WHERE model_id IS NOT NULL;
    CREATE INDEX ON assets USING gin (own_parts jsonb_path_ops);

    ALTER TABLE pm_schedules ADD model_job_id uuid;
  `;
}
