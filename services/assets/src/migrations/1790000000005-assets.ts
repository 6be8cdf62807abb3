import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

const master = (table: string, columns: string): string => `
  CREATE TABLE ${table} (${record}, code label NOT NULL, name label NOT NULL, active boolean NOT NULL, ${columns});
  CREATE UNIQUE INDEX ${table}_code ON ${table} (lower(code));
  CREATE INDEX ON ${table} (code, id);
  CREATE INDEX ON ${table} (name, id);
  CREATE INDEX ON ${table} USING gin (code gin_trgm_ops, name gin_trgm_ops);`;

const ofAnAsset = `${record}, asset_id uuid NOT NULL REFERENCES assets, division_id uuid, aboard_id uuid`;

const job = `
  ${ofAnAsset},
  title label NOT NULL,
  description text,
  kind text NOT NULL,
  priority text NOT NULL,
  assignee jsonb,
  estimated_hours numeric,
  needs_sign_off boolean NOT NULL,
  warehouse_id uuid,
  warehouse_name text,
  meter_id uuid REFERENCES meters,
  checklist jsonb NOT NULL`;

const cover = `
  owner jsonb NOT NULL,
  renewed_by_id uuid,
  withdrawn boolean NOT NULL,
  reason text,
  note text`;

const line = (table: string): string => `
  id uuid PRIMARY KEY,
  document_id uuid NOT NULL REFERENCES ${table},
  position integer NOT NULL`;

export class Assets1790000000005 extends Migration {
  readonly name = 'Assets1790000000005';

  protected readonly sql = `
    CREATE TABLE company (
      one boolean PRIMARY KEY DEFAULT true CHECK (one),
      version integer NOT NULL,
      settings jsonb NOT NULL
    );

    ${master('sites', 'address text, division_id uuid')}

    ${master('asset_categories', 'required_certificates text[] NOT NULL')}

    ${master(
      'assets',
      `kind text NOT NULL,
      status text NOT NULL,
      criticality text NOT NULL,
      parent_id uuid REFERENCES assets DEFERRABLE INITIALLY DEFERRED,
      ancestor_ids uuid[] NOT NULL,
      site_id uuid REFERENCES sites,
      division_id uuid,
      aboard_id uuid,
      category_id uuid REFERENCES asset_categories,
      make text,
      model text,
      serial text,
      custodian jsonb,
      purchased_on date,
      purchase_cost numeric,
      residual_value numeric,
      useful_life_years numeric CHECK (useful_life_years > 0),
      warranty_until date,
      retired_on date,
      retired_for text,
      note text,
      CONSTRAINT never_part_of_itself CHECK (id <> ALL(ancestor_ids)),
      CHECK (active = (status <> 'retired'))`,
    )}
    CREATE INDEX ON assets (parent_id, code, id);
    CREATE INDEX ON assets USING gin (ancestor_ids);
    CREATE INDEX ON assets (site_id);
    CREATE INDEX ON assets (category_id);
    CREATE INDEX ON assets (division_id, code, id);
    CREATE INDEX ON assets (aboard_id, code, id);
    CREATE INDEX ON assets USING gin (make gin_trgm_ops, model gin_trgm_ops, serial gin_trgm_ops);

    CREATE TABLE meters (
      ${ofAnAsset},
      name label NOT NULL,
      unit text NOT NULL,
      digits integer,
      active boolean NOT NULL,
      used_before numeric NOT NULL,
      device_id uuid,
      key text,
      follows boolean NOT NULL,
      follows_meter_id uuid REFERENCES meters,
      lead numeric,
      moved_at timestamptz,
      dial numeric,
      lifetime numeric NOT NULL CHECK (lifetime >= 0),
      read_at timestamptz,
      daily_rate numeric,
      held_count integer NOT NULL
    );
    CREATE UNIQUE INDEX meters_name ON meters (asset_id, lower(name));
    CREATE INDEX ON meters (name, id);
    CREATE INDEX ON meters (device_id) WHERE device_id IS NOT NULL;
    CREATE INDEX ON meters (follows_meter_id) WHERE follows_meter_id IS NOT NULL;

    CREATE TABLE meter_readings (
      id uuid PRIMARY KEY,
      meter_id uuid NOT NULL REFERENCES meters,
      at timestamptz NOT NULL,
      value numeric NOT NULL,
      final_value numeric,
      lifetime numeric,
      status text NOT NULL,
      source text NOT NULL,
      by jsonb,
      note text,
      log_id uuid,
      log_version integer,
      CHECK ((status = 'accepted') = (lifetime IS NOT NULL))
    );
    CREATE INDEX ON meter_readings (log_id) WHERE log_id IS NOT NULL;
    CREATE INDEX ON meter_readings (meter_id, at, id);
    CREATE INDEX ON meter_readings (meter_id, at) WHERE status = 'held';

    CREATE TABLE pm_schedules (
      ${job},
      active boolean NOT NULL,
      parts jsonb NOT NULL,
      stands_alone boolean NOT NULL,
      mode text NOT NULL,
      every jsonb,
      start_on date,
      lead_days integer NOT NULL,
      meter_interval numeric CHECK (meter_interval > 0),
      lead_reading numeric NOT NULL,
      last_done_on date,
      last_done_reading numeric,
      last_work_order_id uuid,
      anchor_on date,
      next_due_on date,
      next_due_reading numeric,
      work_order_id uuid,
      CONSTRAINT falls_due CHECK (next_due_on IS NOT NULL OR next_due_reading IS NOT NULL)
    );
    CREATE INDEX ON pm_schedules (asset_id);
    CREATE INDEX ON pm_schedules (title, id);
    CREATE INDEX ON pm_schedules (work_order_id) WHERE work_order_id IS NOT NULL;
    CREATE INDEX ON pm_schedules ((next_due_on - lead_days)) WHERE active AND work_order_id IS NULL;
    CREATE INDEX ON pm_schedules (meter_id, (next_due_reading - lead_reading)) WHERE active AND work_order_id IS NULL;

    CREATE TABLE work_orders (
      ${job},
      number text NOT NULL UNIQUE,
      status text NOT NULL,
      reason text,
      raised_by jsonb,
      source_id uuid UNIQUE,
      schedule_id uuid REFERENCES pm_schedules,
      absorbed jsonb NOT NULL,
      planned_on date NOT NULL,
      due_on date,
      due_reading numeric,
      missed jsonb NOT NULL,
      deferrals jsonb NOT NULL,
      labour jsonb NOT NULL,
      outside_costs jsonb NOT NULL,
      labour_cost numeric NOT NULL,
      outside_cost numeric NOT NULL,
      parts_cost numeric NOT NULL,
      downtime_hours numeric,
      failure_cause text,
      findings text,
      started_at timestamptz,
      completed_at timestamptz,
      completed_on date,
      completed_reading numeric,
      completed_by jsonb,
      signed_off_by jsonb,
      outcome text,
      plan_advanced boolean NOT NULL,
      short boolean NOT NULL,
      parts_revision integer NOT NULL,
      answered_revision integer NOT NULL,
      progress_version integer NOT NULL,
      intent jsonb,
      parts_refusal text
    );
    CREATE UNIQUE INDEX one_open_order_a_schedule ON work_orders (schedule_id)
      WHERE status IN ('open', 'in-progress', 'on-hold');
    CREATE INDEX ON work_orders (schedule_id, planned_on, id);
    CREATE INDEX ON work_orders (planned_on, id);
    CREATE INDEX ON work_orders (updated_at, id);
    CREATE INDEX ON work_orders (status, planned_on, id);
    CREATE INDEX ON work_orders (asset_id, status);
    CREATE INDEX ON work_orders (division_id, planned_on, id);
    CREATE INDEX ON work_orders (aboard_id, planned_on, id);
    CREATE INDEX ON work_orders ((assignee ->> 'id'), status);
    CREATE INDEX ON work_orders (id) WHERE parts_revision > answered_revision;
    CREATE INDEX ON work_orders USING gin (number gin_trgm_ops, title gin_trgm_ops);
    ALTER TABLE pm_schedules ADD FOREIGN KEY (work_order_id) REFERENCES work_orders;

    CREATE TABLE work_order_parts (
      ${line('work_orders')},
      item_id uuid NOT NULL,
      item_code text NOT NULL,
      item_name text NOT NULL,
      unit_code text NOT NULL,
      quantity numeric NOT NULL CHECK (quantity >= 0),
      reserved_quantity numeric NOT NULL,
      issued_quantity numeric NOT NULL,
      short_quantity numeric NOT NULL,
      cost numeric NOT NULL
    );
    CREATE INDEX ON work_order_parts (document_id);

    CREATE TABLE asset_costs (
      id uuid PRIMARY KEY,
      asset_id uuid NOT NULL,
      work_order_id uuid,
      kind text NOT NULL,
      date date NOT NULL,
      amount numeric NOT NULL
    );
    CREATE INDEX ON asset_costs (asset_id, date);
    CREATE INDEX ON asset_costs (work_order_id) WHERE work_order_id IS NOT NULL;

    CREATE TABLE insurance_policies (
      ${record},
      ${cover},
      number label NOT NULL,
      insurer label NOT NULL,
      kind text NOT NULL,
      starts_on date NOT NULL,
      ends_on date NOT NULL CHECK (ends_on >= starts_on),
      sum_insured numeric,
      premium numeric,
      deductible numeric,
      asset_ids uuid[] NOT NULL,
      division_ids uuid[] NOT NULL,
      aboard uuid[] NOT NULL,
      assets_retired boolean NOT NULL
    );
    CREATE INDEX ON insurance_policies (ends_on, id);
    CREATE INDEX ON insurance_policies (insurer, id);
    CREATE INDEX ON insurance_policies (number, id);
    CREATE INDEX ON insurance_policies USING gin (asset_ids);

    CREATE TABLE insurance_claims (
      ${line('insurance_policies')},
      date date NOT NULL,
      asset_id uuid NOT NULL REFERENCES assets,
      reference text,
      description text NOT NULL,
      status text NOT NULL,
      claimed numeric NOT NULL,
      paid numeric NOT NULL
    );
    CREATE INDEX ON insurance_claims (document_id);

    CREATE TABLE fitness_certificates (
      ${ofAnAsset},
      ${cover},
      type label NOT NULL,
      authority text,
      number text,
      issued_on date NOT NULL,
      expires_on date CHECK (expires_on >= issued_on),
      asset_retired boolean NOT NULL
    );
    CREATE INDEX ON fitness_certificates (asset_id, lower(type));
    CREATE INDEX ON fitness_certificates (type, id);
    CREATE INDEX ON fitness_certificates (coalesce(expires_on, DATE '9999-12-31'), id);
  `;
}
