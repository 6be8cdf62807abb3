import { Migration } from '@fairlead/service-kit';

const READ_FOR_FINDINGS = [
  'assets',
  'asset_categories',
  'asset_settings',
  'company',
  'fitness_certificates',
  'insurance_policies',
  'meters',
  'projects',
  'work_orders',
];

const noting = (table: string): string => `
  CREATE TRIGGER standing_changed AFTER INSERT OR UPDATE OR DELETE ON ${table}
    FOR EACH STATEMENT EXECUTE FUNCTION note_standing_change();`;

export class StandingChanges1790000000941 extends Migration {
  readonly name = 'StandingChanges1790000000941';

  protected readonly sql = `
    -- Writers only add rows, so none waits for another.
    CREATE TABLE standing_changes (weight numeric NOT NULL DEFAULT 1 + CAST(random() * 1e15 AS bigint));

    CREATE FUNCTION note_standing_change() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      INSERT INTO standing_changes DEFAULT VALUES;
      RETURN NULL;
    END $$;

    ${READ_FOR_FINDINGS.map(noting).join('')}
  `;
}
