import { Migration } from '@fairlead/service-kit';

const OF_A_VESSEL_OR_PERSON = [
  'ship_certificates',
  'assignments',
  'crew_documents',
  'rest_days',
  'requirements',
  'non_conformities',
  'drills',
  'filled_forms',
  'audits',
  'risk_assessments',
  'acknowledgements',
];

const OF_THE_FLEET = [
  'vessels',
  'marine_rules',
  'ranks',
  'certificate_types',
  'ship_certificate_types',
  'drill_kinds',
  'forms',
  'manual_documents',
  'copied_names',
];

const noting = (table: string, columns = ''): string => `
  CREATE TRIGGER fleet_changed AFTER INSERT OR UPDATE OR DELETE ON ${table}
    FOR EACH ROW EXECUTE FUNCTION note_fleet_change(${columns});`;

export class FleetChanges1790000000940 extends Migration {
  readonly name = 'FleetChanges1790000000940';

  protected readonly sql = `
    -- Writers only add rows, so none waits for another. A null stands for the whole fleet.
    CREATE TABLE fleet_changes (
      subject_id uuid,
      weight numeric NOT NULL DEFAULT 1 + CAST(random() * 1e15 AS bigint)
    );

    -- Its arguments are the columns that say whom a row concerns. A row that names nobody concerns all.
    CREATE FUNCTION note_fleet_change() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      INSERT INTO fleet_changes (subject_id)
      SELECT DISTINCT CAST(named.id AS uuid)
      FROM (VALUES (to_jsonb(OLD)), (to_jsonb(NEW))) AS changed (fields)
      LEFT JOIN LATERAL (SELECT fields ->> field AS id FROM unnest(TG_ARGV) AS field) AS named ON named.id IS NOT NULL
      WHERE fields IS NOT NULL;
      RETURN NULL;
    END $$;

    ${noting('crew', "'id'")}
    ${OF_A_VESSEL_OR_PERSON.map((table) => noting(table, "'vessel_id', 'crew_id'")).join('')}
    ${OF_THE_FLEET.map((table) => noting(table)).join('')}

    CREATE INDEX ON permits (vessel_id) WHERE inside <> '{}';
  `;
}
