import { Migration } from '../migration';

/** What the kit keeps in every service's schema. */
export class ServiceKit1790000000000 extends Migration {
  readonly name = 'ServiceKit1790000000000';

  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;
    CREATE EXTENSION IF NOT EXISTS btree_gist SCHEMA public;

    -- Text that sorts and changes case as people expect, whatever the database's own locale.
    CREATE DOMAIN label AS text COLLATE "und-x-icu";

    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
    END $$;

    CREATE TABLE outbox (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      position bigint UNIQUE,
      record_type text NOT NULL,
      size integer NOT NULL,
      event json NOT NULL
    );
    CREATE INDEX outbox_unnumbered ON outbox (id) WHERE position IS NULL;

    -- Ids are taken before commit, so a lower one can appear after a higher, and a reader would pass it by.
    -- Positions are given after commit, by one caller at a time, and so only ever grow.
    CREATE FUNCTION number_new_events() RETURNS text[] LANGUAGE plpgsql AS $$
    DECLARE
      record_types text[];
    BEGIN
      PERFORM pg_advisory_xact_lock(hashtext(current_schema() || '.relay'));
      WITH done AS (
        UPDATE outbox SET position = numbered.position
        FROM (
          SELECT id, (SELECT coalesce(max(position), 0) FROM outbox) + row_number() OVER (ORDER BY id) AS position
          FROM outbox WHERE position IS NULL
        ) AS numbered
        WHERE outbox.id = numbered.id
        RETURNING record_type
      )
      SELECT ARRAY(SELECT DISTINCT record_type FROM done) INTO record_types;
      RETURN record_types;
    END $$;

    CREATE TABLE listener_positions (
      listener text PRIMARY KEY,
      position bigint NOT NULL
    );

    CREATE TABLE parked_events (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      listener text NOT NULL,
      event json NOT NULL,
      error text NOT NULL,
      parked_at timestamptz NOT NULL
    );

    CREATE TABLE idempotency_keys (
      id text PRIMARY KEY,
      fingerprint text NOT NULL,
      sealed_reply bytea,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON idempotency_keys (expires_at);

    CREATE TABLE number_series (
      prefix text,
      year integer,
      last_number integer NOT NULL,
      PRIMARY KEY (prefix, year)
    );

    CREATE TABLE copied_names (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      code label,
      name label NOT NULL
    );

    CREATE TABLE schedules (
      name text PRIMARY KEY,
      due_at timestamptz NOT NULL
    );

    CREATE TABLE tasks (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      subject text NOT NULL,
      caller_id uuid NOT NULL,
      request json NOT NULL,
      status text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'running', 'done', 'failed')),
      done integer NOT NULL DEFAULT 0,
      total integer NOT NULL,
      result json,
      problem json,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX tasks_unfinished ON tasks (created_at) WHERE status IN ('waiting', 'running');
  `;
}
