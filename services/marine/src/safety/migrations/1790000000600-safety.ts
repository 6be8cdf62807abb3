import { Migration, queueingSql } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(), version integer NOT NULL DEFAULT 1,
  created_at timestamptz NOT NULL DEFAULT now(), updated_at timestamptz NOT NULL DEFAULT now()`;

const master = (table: string, columns: string): string => `
  CREATE TABLE ${table} (${record}, code label NOT NULL, name label NOT NULL, active boolean NOT NULL DEFAULT true, ${columns});
  CREATE UNIQUE INDEX ${table}_code ON ${table} (lower(code));
  CREATE INDEX ON ${table} (code, id);
  CREATE INDEX ON ${table} (name, id);`;

const placed = `${record},
  vessel_id uuid REFERENCES vessels, vessel_asset_id uuid, division_id uuid, number label NOT NULL UNIQUE, status text NOT NULL, reason text`;

const appendOnly = (table: string): string => `
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION refuse_change();`;

const forms = `
  ${master('forms', `due text NOT NULL, vessel_types text[] NOT NULL DEFAULT '{}', questions jsonb NOT NULL, published_version integer NOT NULL, published_on date`)}
  CREATE TABLE form_versions (
    form_id uuid NOT NULL REFERENCES forms, number integer NOT NULL, questions jsonb NOT NULL, PRIMARY KEY (form_id, number)
  );
  ${appendOnly('form_versions')}

  CREATE TABLE filled_forms (
    ${placed}, form_id uuid NOT NULL, form_version integer NOT NULL, form_name text NOT NULL, at timestamptz NOT NULL,
    filled_on date NOT NULL, filled_by jsonb NOT NULL, crew_id uuid REFERENCES crew, subject jsonb, asset_id uuid,
    answers jsonb NOT NULL, answered text NOT NULL, failures integer NOT NULL, defects jsonb NOT NULL, next_due_on date,
    FOREIGN KEY (form_id, form_version) REFERENCES form_versions
  );
  CREATE INDEX ON filled_forms (at, id);
  CREATE INDEX ON filled_forms (vessel_id, form_id, at);
  CREATE INDEX ON filled_forms (vessel_id, filled_on);
  CREATE INDEX ON filled_forms ((subject ->> 'id'));

  ALTER TABLE permit_types ADD form_id uuid REFERENCES forms, ADD needs_risk_assessment boolean NOT NULL DEFAULT false;
  ALTER TABLE permits ADD form_id uuid REFERENCES forms, ADD needs_risk_assessment boolean NOT NULL DEFAULT false;`;

const findings = `
  CREATE TABLE non_conformities (
    ${placed}, title text NOT NULL, description text, reference text, source text NOT NULL, grade text NOT NULL,
    detention boolean NOT NULL, raised_on date NOT NULL, raised_by jsonb, due_on date, origin jsonb,
    filled_form_id uuid REFERENCES filled_forms, question_key text, owner jsonb, cause text, action text, evidence text,
    work_order_id uuid, work_order_number text, work_asset_id uuid, resolved_by jsonb, resolved_on date, verified_by jsonb,
    closed_on date, easing jsonb,
    UNIQUE (filled_form_id, question_key),
    CONSTRAINT verified_by_another CHECK (verified_by ->> 'id' <> resolved_by ->> 'id'),
    CHECK ((status = 'verified') = (closed_on IS NOT NULL))
  );
  CREATE INDEX ON non_conformities (vessel_id, status);
  CREATE INDEX ON non_conformities (coalesce(due_on, DATE '9999-12-31'), id);
  CREATE INDEX ON non_conformities ((origin ->> 'id'));

  CREATE TABLE audits (
    ${placed}, kind text NOT NULL, planned_on date NOT NULL, done_on date, auditor text, form_id uuid REFERENCES forms,
    summary text, planned_by jsonb NOT NULL, completed_by jsonb, next_due_on date
  );
  CREATE INDEX ON audits (planned_on, id);
  CREATE INDEX ON audits (vessel_id, kind);`;

const reports = `
  CREATE TABLE safety_reports (
    ${placed}, kind text NOT NULL, title text NOT NULL, at timestamptz NOT NULL, happened_on date NOT NULL,
    serious boolean NOT NULL, anonymous boolean NOT NULL, reported_by jsonb, location text, description text,
    injured_name text, injury_outcome text, days_lost integer, immediate_cause text, root_cause text, lesson text,
    lesson_sent_on date,
    CHECK (vessel_id IS NOT NULL),
    CONSTRAINT names_nobody CHECK (NOT anonymous OR reported_by IS NULL AND injured_name IS NULL)
  );
  CREATE INDEX ON safety_reports (at, id);
  CREATE INDEX ON safety_reports (vessel_id, at, id);

  CREATE TABLE safety_lessons (
    ${record}, report_id uuid NOT NULL UNIQUE REFERENCES safety_reports, kind text NOT NULL, title text NOT NULL,
    lesson text NOT NULL, sent_on date NOT NULL
  );
  CREATE INDEX ON safety_lessons (sent_on, id);`;

const drills = `
  ${master('drill_kinds', 'every_months integer, joining_days integer NOT NULL, after_crew_change boolean NOT NULL')}
  CREATE TABLE drills (
    ${placed}, kind_id uuid NOT NULL REFERENCES drill_kinds, at timestamptz NOT NULL, held_on date NOT NULL,
    crew jsonb NOT NULL, note text, recorded_by jsonb NOT NULL, next_due_on date, CHECK (vessel_id IS NOT NULL)
  );
  CREATE INDEX ON drills (at, id);
  CREATE INDEX ON drills (vessel_id, kind_id, at);`;

const risks = `
  CREATE TABLE risk_assessments (
    ${placed}, title text NOT NULL, in_library boolean NOT NULL, subject jsonb, hazards jsonb NOT NULL,
    risk_before integer NOT NULL, risk_after integer NOT NULL, assessed_by jsonb NOT NULL, approved_by jsonb,
    reviewed_on date NOT NULL, review_due_on date NOT NULL
  );
  CREATE INDEX ON risk_assessments (review_due_on, id);
  CREATE INDEX ON risk_assessments (vessel_id);
  CREATE INDEX ON risk_assessments ((subject ->> 'id'));`;

const manual = `
  ${master('manual_documents', 'rank_ids uuid[] NOT NULL, vessel_ids uuid[] NOT NULL, vessel_asset_ids uuid[], division_ids uuid[], revision integer NOT NULL, approved_on date, draft jsonb')}
  CREATE TABLE manual_revisions (
    document_id uuid NOT NULL REFERENCES manual_documents, number integer NOT NULL, content jsonb NOT NULL,
    PRIMARY KEY (document_id, number)
  );
  ${appendOnly('manual_revisions')}

  CREATE TABLE acknowledgements (
    ${record}, vessel_id uuid NOT NULL REFERENCES vessels, vessel_asset_id uuid NOT NULL, division_id uuid,
    document_id uuid NOT NULL, revision integer NOT NULL, crew_id uuid NOT NULL REFERENCES crew,
    acknowledged_on date NOT NULL, recorded_by jsonb NOT NULL,
    UNIQUE (crew_id, document_id, revision), FOREIGN KEY (document_id, revision) REFERENCES manual_revisions
  );
  CREATE INDEX ON acknowledgements (vessel_id);`;

/** A job moves them, since their events put them into search and on the calendar. */
const conditionsOfClass = queueingSql(
  'move-conditions-of-class',
  25_000,
  `SELECT id FROM ship_certificate_types WHERE CAST(name AS text) COLLATE "C" ~* '(condition|recommendation)s? of class|class (condition|recommendation)'`,
);

export class Safety1790000000600 extends Migration {
  readonly name = 'Safety1790000000600';

  protected readonly sql = forms + findings + reports + drills + risks + manual + conditionsOfClass;
}
