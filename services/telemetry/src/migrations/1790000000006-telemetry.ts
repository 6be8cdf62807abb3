import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

export class Telemetry1790000000006 extends Migration {
  readonly name = 'Telemetry1790000000006';

  protected readonly sql = `
    CREATE TABLE known_assets (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      name label NOT NULL,
      top_id uuid NOT NULL,
      division_id uuid,
      aboard_id uuid
    );

    CREATE TABLE devices (
      ${record},
      code label NOT NULL,
      name label NOT NULL,
      active boolean NOT NULL,
      division_id uuid,
      aboard_id uuid,
      token_digest text CONSTRAINT devices_token UNIQUE,
      gateway_id uuid REFERENCES devices CHECK (gateway_id <> id),
      alias label,
      own_vessel text,
      asset_id uuid,
      mountings jsonb NOT NULL,
      key_settings jsonb NOT NULL
    );
    CREATE UNIQUE INDEX devices_code ON devices (lower(code));
    CREATE UNIQUE INDEX devices_alias ON devices (alias, coalesce(gateway_id, '00000000-0000-0000-0000-000000000000'));
    CREATE INDEX ON devices (code, id);
    CREATE INDEX ON devices (name, id);
    CREATE INDEX ON devices (asset_id);
    CREATE INDEX ON devices (gateway_id);
    CREATE INDEX ON devices USING gin (code gin_trgm_ops, name gin_trgm_ops);
    CREATE INDEX ON devices USING gin (mountings jsonb_path_ops);

    -- A gateway reaches only the devices that name it. The bridge, which is no device, also finds one by its code.
    CREATE FUNCTION device_named(gateway uuid, wanted label) RETURNS uuid LANGUAGE sql STABLE AS $$
      SELECT coalesce(
        (SELECT id FROM devices WHERE alias = wanted AND gateway_id IS NOT DISTINCT FROM gateway),
        (SELECT id FROM devices WHERE lower(code) = lower(wanted) AND gateway IS NULL)
      )
    $$;

    CREATE TABLE device_activity (
      device_id uuid PRIMARY KEY,
      last_message_at timestamptz NOT NULL,
      message_count bigint NOT NULL,
      malformed_count bigint NOT NULL,
      set_aside_count bigint NOT NULL
    ) WITH (fillfactor = 50);

    CREATE TABLE message_problems (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      device_id uuid NOT NULL,
      at timestamptz NOT NULL,
      kind text NOT NULL,
      topic text NOT NULL,
      reason text NOT NULL,
      excerpt text NOT NULL
    );
    CREATE INDEX ON message_problems (device_id, at, id);

    CREATE TABLE unknown_devices (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      gateway_id uuid REFERENCES devices,
      name label NOT NULL,
      ignored boolean NOT NULL DEFAULT false,
      held_count integer NOT NULL DEFAULT 0,
      last_heard_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX ON unknown_devices (coalesce(gateway_id, '00000000-0000-0000-0000-000000000000'), name);

    CREATE TABLE held_readings (
      id bigint GENERATED ALWAYS AS IDENTITY,
      unknown_id uuid NOT NULL REFERENCES unknown_devices,
      at double precision NOT NULL,
      data jsonb NOT NULL,
      PRIMARY KEY (unknown_id, id)
    );

    -- All that a device measured at one time is one row. earlier_keys is set only when a second message adds to it.
    CREATE TABLE readings (
      device_id uuid NOT NULL,
      at timestamptz NOT NULL,
      data jsonb NOT NULL,
      earlier_keys text[],
      PRIMARY KEY (device_id, at)
    ) PARTITION BY RANGE (at);

    CREATE TABLE roll_ups (
      device_id uuid NOT NULL,
      at timestamptz NOT NULL,
      min double precision NOT NULL,
      max double precision NOT NULL,
      sum double precision NOT NULL,
      count integer NOT NULL,
      seconds integer NOT NULL,
      key text COLLATE "C" NOT NULL,
      PRIMARY KEY (device_id, key, seconds, at)
    ) PARTITION BY RANGE (at);

    -- Attaching a table, unlike creating it as a partition, holds up nobody who reads or writes the parent.
    CREATE FUNCTION open_month(parent text, month date) RETURNS void LANGUAGE plpgsql AS $$
    DECLARE
      part text := parent || to_char(month, '_YYYY_MM');
    BEGIN
      IF to_regclass(part) IS NOT NULL THEN RETURN; END IF;
      EXECUTE format('LOCK TABLE ONLY %I IN SHARE UPDATE EXCLUSIVE MODE', parent);
      IF to_regclass(part) IS NOT NULL THEN RETURN; END IF;
      EXECUTE format('CREATE TABLE %I (LIKE %I INCLUDING ALL)', part, parent);
      EXECUTE format(
        'ALTER TABLE %I ATTACH PARTITION %I FOR VALUES FROM (%L) TO (%L)',
        parent, part, month::timestamp AT TIME ZONE 'UTC', (month + interval '1 month') AT TIME ZONE 'UTC'
      );
    END $$;

    -- One row for each commit, with the values that were new in it, until they are digested.
    CREATE TABLE arrivals (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      received_at timestamptz NOT NULL,
      tallies json NOT NULL,
      device_ids uuid[] NOT NULL,
      times timestamptz[] NOT NULL,
      data jsonb[] NOT NULL
    );
    ALTER TABLE arrivals
      ALTER tallies SET STORAGE EXTERNAL,
      ALTER device_ids SET STORAGE EXTERNAL,
      ALTER times SET STORAGE EXTERNAL,
      ALTER data SET STORAGE EXTERNAL;

    CREATE TABLE latest_values (
      device_id uuid NOT NULL,
      key text COLLATE "C" NOT NULL,
      at timestamptz NOT NULL,
      value jsonb NOT NULL,
      first_heard_at timestamptz NOT NULL,
      PRIMARY KEY (device_id, key)
    ) WITH (fillfactor = 50);
    CREATE INDEX latest_positions ON latest_values (device_id) WHERE key = 'latitude';

    CREATE TABLE retention (
      ${record},
      reading_days integer CHECK (reading_days > 0),
      roll_up_days integer CHECK (roll_up_days IS NULL OR (reading_days IS NOT NULL AND roll_up_days >= reading_days))
    );
    INSERT INTO retention VALUES (gen_random_uuid(), 1, now(), now(), NULL, NULL);

    CREATE TABLE alarm_rules (
      ${record},
      name label NOT NULL,
      device_id uuid REFERENCES devices,
      condition jsonb NOT NULL,
      guard jsonb,
      severity text NOT NULL,
      notify_roles text[] NOT NULL,
      active boolean NOT NULL
    );
    CREATE INDEX ON alarm_rules (name, id);
    CREATE INDEX ON alarm_rules (device_id);

    CREATE TABLE alarm_watches (
      rule_id uuid NOT NULL,
      device_id uuid NOT NULL,
      watch jsonb NOT NULL,
      PRIMARY KEY (device_id, rule_id)
    ) WITH (fillfactor = 50);

    CREATE TABLE alarms (
      ${record},
      status text NOT NULL,
      title text NOT NULL,
      detail text NOT NULL,
      severity text NOT NULL,
      rule_id uuid NOT NULL REFERENCES alarm_rules,
      key text,
      device_id uuid NOT NULL REFERENCES devices,
      device_name text NOT NULL,
      asset_id uuid,
      asset_name text,
      division_id uuid,
      aboard_id uuid,
      raised_at timestamptz NOT NULL,
      cleared_at timestamptz CHECK ((cleared_at IS NOT NULL) = (status = 'cleared')),
      from_backlog boolean NOT NULL,
      notified boolean NOT NULL,
      notify_roles text[] NOT NULL,
      acknowledged_by jsonb,
      shelved_until timestamptz,
      comment text,
      work_order_id uuid,
      work_order_number text
    );
    CREATE UNIQUE INDEX alarms_one_open ON alarms (rule_id, device_id) WHERE cleared_at IS NULL;
    CREATE INDEX ON alarms (raised_at, id);
    CREATE INDEX ON alarms (status, raised_at, id);
    CREATE INDEX ON alarms (device_id, raised_at, id);
    CREATE INDEX ON alarms (asset_id, raised_at, id);
    CREATE INDEX ON alarms (rule_id, raised_at, id);
    CREATE INDEX ON alarms (shelved_until) WHERE shelved_until IS NOT NULL;
    CREATE INDEX ON alarms USING gin (title gin_trgm_ops, device_name gin_trgm_ops, asset_name gin_trgm_ops);

    CREATE TABLE meter_links (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      asset_id uuid NOT NULL,
      device_id uuid,
      key text COLLATE "C",
      read_through timestamptz NOT NULL,
      last_fed jsonb
    );

    CREATE TABLE bridge_lease (
      holder uuid NOT NULL,
      held_until timestamptz NOT NULL
    );
    INSERT INTO bridge_lease VALUES (gen_random_uuid(), '-infinity');
  `;
}
