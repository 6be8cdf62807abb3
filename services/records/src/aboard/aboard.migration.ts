import { Migration } from '@fairlead/service-kit';

export class Aboard1790000000501 extends Migration {
  readonly name = 'Aboard1790000000501';

  protected readonly sql = `
    CREATE TABLE copy_manifests (
      device_id uuid NOT NULL,
      user_id uuid NOT NULL,
      part text NOT NULL,
      digest text NOT NULL,
      entries bytea NOT NULL,
      written_at timestamptz NOT NULL,
      PRIMARY KEY (device_id, user_id, part, digest)
    );

    CREATE TABLE step_file_parts (
      device_id uuid NOT NULL,
      step_id uuid NOT NULL,
      part integer NOT NULL,
      bytes bytea NOT NULL,
      written_at timestamptz NOT NULL,
      PRIMARY KEY (device_id, step_id, part)
    );

    ALTER TABLE documents ADD kept_aboard boolean NOT NULL DEFAULT false;
    CREATE INDEX ON documents (title, id) WHERE kept_aboard;
  `;
}
