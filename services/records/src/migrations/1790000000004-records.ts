import { Migration } from '@fairlead/service-kit';

export class Records1790000000004 extends Migration {
  readonly name = 'Records1790000000004';

  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS unaccent SCHEMA public;
    CREATE FUNCTION fold(words text) RETURNS text LANGUAGE sql STABLE
      RETURN lower(public.unaccent(words) COLLATE "und-x-icu");

    CREATE TABLE known_records (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      area text NOT NULL,
      type text NOT NULL,
      label text NOT NULL,
      detail text,
      page text NOT NULL,
      permission text NOT NULL,
      division_ids uuid[],
      aboard uuid[],
      part_of uuid,
      removed boolean NOT NULL,
      search_text label
    );
    CREATE INDEX ON known_records (part_of) WHERE part_of IS NOT NULL;
    CREATE INDEX ON known_records USING gin (search_text gin_trgm_ops);

    CREATE TABLE audit_entries (
      id bigint PRIMARY KEY,
      event_id uuid NOT NULL UNIQUE,
      at timestamptz(3) NOT NULL,
      actor_id uuid,
      actor_name text,
      area text NOT NULL,
      action text NOT NULL,
      flag text,
      record_id uuid NOT NULL,
      record_type text NOT NULL,
      record_label text NOT NULL,
      request_id text NOT NULL,
      changes json NOT NULL,
      hash text NOT NULL
    );
    CREATE INDEX ON audit_entries (at, id);
    CREATE INDEX ON audit_entries (record_id, at, id);
    CREATE INDEX ON audit_entries (actor_id, at, id);
    CREATE INDEX ON audit_entries (action, at, id);
    CREATE INDEX ON audit_entries (area, at, id);
    CREATE INDEX ON audit_entries (flag, at, id) WHERE flag IS NOT NULL;
    CREATE INDEX ON audit_entries USING gin (record_label gin_trgm_ops);
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

    CREATE TABLE audit_head (length bigint NOT NULL, link text NOT NULL);
    CREATE UNIQUE INDEX audit_head_is_one ON audit_head ((true));
    INSERT INTO audit_head VALUES (0, '');

    CREATE TABLE documents (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      title label NOT NULL,
      category text NOT NULL,
      tags text[] NOT NULL,
      record_id uuid REFERENCES known_records,
      division_id uuid CHECK (division_id IS NULL OR record_id IS NULL),
      owner jsonb NOT NULL,
      issued_on date,
      expires_on date CHECK (expires_on >= issued_on),
      file_version integer NOT NULL,
      file_name label NOT NULL,
      size integer NOT NULL,
      deleted boolean NOT NULL
    );
    CREATE INDEX ON documents (title, id);
    CREATE INDEX ON documents (updated_at, id);
    CREATE INDEX ON documents (size, id);
    CREATE INDEX ON documents (record_id);
    CREATE INDEX ON documents USING gin (tags);

    CREATE TABLE document_files (
      id uuid PRIMARY KEY,
      document_id uuid NOT NULL REFERENCES documents,
      file_version integer NOT NULL,
      file_name text NOT NULL,
      key text NOT NULL,
      size integer NOT NULL,
      sha256 text NOT NULL,
      uploaded_by jsonb NOT NULL,
      uploaded_at timestamptz NOT NULL,
      UNIQUE (document_id, file_version)
    );

    CREATE TABLE expiries (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      record_id uuid NOT NULL REFERENCES known_records,
      key text NOT NULL,
      kind text NOT NULL,
      title label NOT NULL,
      opens_on date,
      expires_on date NOT NULL,
      owner jsonb,
      renewal_page text NOT NULL,
      entered_at timestamptz NOT NULL,
      reminded_on date,
      UNIQUE (record_id, key)
    );
    CREATE INDEX ON expiries (expires_on, id);
    CREATE INDEX ON expiries (title, id);
    CREATE INDEX expiries_to_remind ON expiries (expires_on) WHERE reminded_on IS NULL OR reminded_on < expires_on;

    CREATE TABLE calendar (
      time_zone text NOT NULL,
      company_version integer NOT NULL,
      reminder_days integer[] NOT NULL,
      reminders_ran_at timestamptz
    );
    CREATE UNIQUE INDEX calendar_is_one ON calendar ((true));
    INSERT INTO calendar VALUES ('UTC', 0, '{90,60,30,7}');

    CREATE TABLE calendar_feeds (
      user_id uuid PRIMARY KEY,
      digest text NOT NULL UNIQUE,
      created_at timestamptz NOT NULL
    );

    CREATE TABLE waiting_notices (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      record_id uuid NOT NULL REFERENCES known_records,
      notice json NOT NULL
    );

    CREATE TABLE notifications (
      id uuid PRIMARY KEY,
      user_id uuid NOT NULL,
      record_id uuid NOT NULL REFERENCES known_records,
      kind text NOT NULL,
      title text NOT NULL,
      detail text NOT NULL,
      page text NOT NULL,
      created_at timestamptz NOT NULL,
      read boolean NOT NULL,
      awaits_digest boolean NOT NULL
    );
    CREATE INDEX ON notifications (user_id, created_at, id);
    CREATE INDEX ON notifications (user_id, created_at, id) WHERE NOT read;
    CREATE INDEX ON notifications (created_at) WHERE awaits_digest;

    CREATE TABLE mail_choices (
      user_id uuid,
      kind text,
      mail text NOT NULL CHECK (mail IN ('at-once', 'daily', 'never')),
      PRIMARY KEY (user_id, kind)
    );
  `;
}
