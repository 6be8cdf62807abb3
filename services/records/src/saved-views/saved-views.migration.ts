import { Migration } from '@fairlead/service-kit';

export class SavedViews1790000000920 extends Migration {
  readonly name = 'SavedViews1790000000920';

  protected readonly sql = `
    CREATE TABLE saved_views (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      owner_id uuid NOT NULL,
      owner_name text NOT NULL,
      name label NOT NULL,
      list text NOT NULL,
      filters jsonb NOT NULL,
      columns jsonb NOT NULL,
      role text
    );
    CREATE UNIQUE INDEX saved_views_name ON saved_views (list, coalesce(role, owner_id::text), lower(name));
    CREATE INDEX ON saved_views (owner_id);
  `;
}
