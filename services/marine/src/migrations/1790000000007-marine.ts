import { Migration } from '@fairlead/service-kit';

const record = `
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  version integer NOT NULL DEFAULT 1,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()`;

const master = (table: string, columns: string): string => `
  CREATE TABLE ${table} (
    ${record}, code label NOT NULL, name label NOT NULL, active boolean NOT NULL DEFAULT true, ${columns}
  );
  CREATE UNIQUE INDEX ${table}_code ON ${table} (lower(code));
  CREATE INDEX ON ${table} (code, id);
  CREATE INDEX ON ${table} (name, id);`;

const ofAVessel = `${record}, vessel_id uuid NOT NULL REFERENCES vessels, aboard_id uuid NOT NULL, division_id uuid`;

const tables = `
  CREATE TABLE marine_rules (
    ${record},
    daily_rest_hours numeric NOT NULL DEFAULT 10,
    weekly_rest_hours numeric NOT NULL DEFAULT 77,
    long_rest_hours numeric NOT NULL DEFAULT 6,
    rest_periods integer NOT NULL DEFAULT 2,
    hours_between_rests numeric NOT NULL DEFAULT 14,
    shortest_rest_minutes integer NOT NULL DEFAULT 60,
    months_aboard integer NOT NULL DEFAULT 11,
    expiring_days integer NOT NULL DEFAULT 90,
    gas_test_minutes integer NOT NULL DEFAULT 30,
    oxygen_from numeric NOT NULL DEFAULT 20.9,
    oxygen_to numeric NOT NULL DEFAULT 23.5,
    carbon_dioxide_under numeric NOT NULL DEFAULT 0.5,
    flammable_under numeric NOT NULL DEFAULT 1,
    toxic_gases jsonb NOT NULL
  );
  CREATE UNIQUE INDEX ON marine_rules ((true));

  ${master('ranks', `covers_ids uuid[] NOT NULL DEFAULT '{}'`)}
  ${master(
    'certificate_types',
    `category text NOT NULL,
    validity_months integer,
    never_expires boolean NOT NULL,
    covers_ids uuid[] NOT NULL DEFAULT '{}',
    CHECK (validity_months IS NULL OR NOT never_expires)`,
  )}
  ${master(
    'ship_certificate_types',
    `validity_months integer,
    annual_surveys boolean NOT NULL,
    intermediate_survey boolean NOT NULL,
    window_months integer NOT NULL DEFAULT 3,
    required_of text[] NOT NULL DEFAULT '{}'`,
  )}

  ${master(
    'vessels',
    `asset_id uuid NOT NULL CONSTRAINT vessels_asset UNIQUE,
    asset_version integer NOT NULL,
    division_id uuid,
    type text NOT NULL,
    imo text CONSTRAINT vessels_imo UNIQUE,
    mmsi text,
    call_sign text,
    flag text,
    home_port text,
    class_society text,
    class_notation text,
    year_built integer,
    length_metres numeric,
    breadth_metres numeric,
    draught_metres numeric,
    gross_tonnage numeric,
    net_tonnage numeric,
    power_kw numeric,
    note text,
    posts jsonb NOT NULL,
    unmanned boolean NOT NULL`,
  )}

  CREATE TABLE ship_certificates (
    ${ofAVessel},
    type_id uuid NOT NULL REFERENCES ship_certificate_types,
    place text,
    number text,
    authority text,
    issued_on date NOT NULL,
    expires_on date CHECK (expires_on >= issued_on),
    surveys jsonb NOT NULL,
    survey_rules jsonb NOT NULL,
    owner jsonb NOT NULL,
    renewed_by_id uuid,
    withdrawn boolean NOT NULL,
    laid_up boolean NOT NULL,
    reason text,
    note text
  );
  CREATE INDEX ON ship_certificates (vessel_id, type_id);
  CREATE INDEX ON ship_certificates (coalesce(expires_on, DATE '9999-12-31'), id);

  CREATE TABLE requirements (
    ${record},
    type_id uuid NOT NULL REFERENCES certificate_types,
    rank_ids uuid[] NOT NULL,
    vessel_type text,
    vessel_id uuid REFERENCES vessels,
    aboard_id uuid,
    division_id uuid,
    mandatory boolean NOT NULL,
    at_least integer CHECK (at_least > 0),
    CHECK (vessel_type IS NULL OR vessel_id IS NULL)
  );

  ${master(
    'crew',
    `first_name text NOT NULL,
    last_name text NOT NULL,
    rank_id uuid REFERENCES ranks,
    nationality text,
    division_id uuid,
    aboard_ids uuid[] NOT NULL,
    born_on date,
    email text,
    phone text,
    address text,
    next_of_kin text,
    next_of_kin_relation text,
    next_of_kin_phone text,
    medical_notes text`,
  )}
  CREATE INDEX ON crew USING gin (code gin_trgm_ops, name gin_trgm_ops);
  CREATE INDEX ON crew USING gin (aboard_ids);

  CREATE TABLE crew_documents (
    ${record},
    crew_id uuid NOT NULL REFERENCES crew,
    division_id uuid,
    aboard_ids uuid[] NOT NULL,
    type_id uuid NOT NULL REFERENCES certificate_types,
    category text NOT NULL,
    number text,
    issuer text,
    flag text,
    endorses_id uuid REFERENCES crew_documents DEFERRABLE INITIALLY DEFERRED,
    issued_on date,
    printed_expiry date CHECK (printed_expiry >= issued_on),
    never_expires boolean NOT NULL,
    expires_on date,
    basis text NOT NULL,
    owner jsonb NOT NULL,
    renewed boolean NOT NULL,
    withdrawn boolean NOT NULL,
    holder_left boolean NOT NULL,
    reason text,
    note text,
    CHECK ((expires_on IS NULL) = (basis IN ('never', 'unknown')))
  );
  CREATE INDEX ON crew_documents (crew_id);
  CREATE INDEX ON crew_documents (type_id);
  CREATE INDEX ON crew_documents (coalesce(expires_on, DATE '9999-12-31'), id);

  CREATE TABLE assignments (
    ${ofAVessel},
    crew_id uuid NOT NULL REFERENCES crew,
    rank_id uuid NOT NULL REFERENCES ranks,
    starts_on date NOT NULL,
    ends_on date NOT NULL CHECK (ends_on >= starts_on),
    status text NOT NULL,
    override jsonb,
    note text,
    -- Open at both ends, so that one trip may start on the day that another ends. A trip of one day is a point.
    CONSTRAINT never_on_two_vessels EXCLUDE USING gist (
      crew_id WITH =,
      tsrange(starts_on, ends_on, CASE WHEN starts_on = ends_on THEN '[]' ELSE '()' END) WITH &&
    ) WHERE (status <> 'cancelled') DEFERRABLE INITIALLY DEFERRED
  );
  CREATE UNIQUE INDEX signed_on_once ON assignments (crew_id) WHERE status = 'signed-on';
  CREATE INDEX ON assignments (crew_id, starts_on);
  CREATE INDEX ON assignments (vessel_id, ends_on);
  CREATE INDEX ON assignments (starts_on, id);
  CREATE INDEX ON assignments (ends_on, id);

  CREATE TABLE rest_days (
    ${record},
    crew_id uuid NOT NULL REFERENCES crew,
    division_id uuid,
    aboard_ids uuid[] NOT NULL,
    date date NOT NULL,
    periods jsonb NOT NULL,
    work text NOT NULL,
    UNIQUE (crew_id, date)
  );

  CREATE TABLE permit_types (
    ${record},
    kind text NOT NULL UNIQUE,
    longest_hours integer NOT NULL,
    needs_gas_test boolean NOT NULL,
    clashes_with text[] NOT NULL,
    checklist text[] NOT NULL
  );

  CREATE TABLE permits (
    ${ofAVessel},
    number label NOT NULL UNIQUE,
    kind text NOT NULL,
    status text NOT NULL,
    title label NOT NULL,
    location text,
    precautions text,
    starts_at timestamptz NOT NULL,
    ends_at timestamptz NOT NULL CHECK (ends_at > starts_at),
    work_order_id uuid,
    work_order_number text,
    attendant text,
    checklist jsonb NOT NULL,
    needs_gas_test boolean NOT NULL,
    gas_tests jsonb NOT NULL,
    entries jsonb NOT NULL,
    inside text[] NOT NULL,
    author_ids uuid[] NOT NULL,
    requested_by jsonb,
    approved_by jsonb,
    closed_by jsonb,
    reason text,
    CONSTRAINT nobody_left_inside CHECK (status <> 'closed' OR inside = '{}')
  );
  CREATE INDEX ON permits (vessel_id, starts_at, id);
  CREATE INDEX ON permits (starts_at, id);
  CREATE INDEX ON permits (status, ends_at);
  CREATE INDEX ON permits (work_order_id);`;

/** Sets `covers_ids` from pairs of a higher and a lower code. */
const ladder = (table: string, pairs: string): string => `
  UPDATE ${table} AS higher SET covers_ids = ARRAY[lower_one.id]
  FROM (VALUES ${pairs}) AS pair (higher, lower), ${table} AS lower_one
  WHERE higher.code = pair.higher AND lower_one.code = pair.lower;`;

const crewDefaults = `
  INSERT INTO ranks (code, name) VALUES
    ('MASTER', 'Master'), ('MATE', 'Chief mate'), ('OOW', 'Officer of the watch'),
    ('CE', 'Chief engineer'), ('2E', 'Second engineer'), ('EOOW', 'Engineer of the watch'),
    ('BOSUN', 'Bosun'), ('AB', 'Able seafarer'), ('OS', 'Ordinary seafarer'), ('MOTOR', 'Motorman'), ('COOK', 'Cook');
  ${ladder('ranks', `('MASTER', 'MATE'), ('MATE', 'OOW'), ('CE', '2E'), ('2E', 'EOOW'), ('BOSUN', 'AB'), ('AB', 'OS')`)}

  INSERT INTO certificate_types (code, name, category, validity_months, never_expires) VALUES
    ('COC-MASTER', 'Master (II/2)', 'competency', 60, false),
    ('COC-MATE', 'Chief mate (II/2)', 'competency', 60, false),
    ('COC-OOW', 'Officer of the watch (II/1)', 'competency', 60, false),
    ('COC-CE', 'Chief engineer (III/2)', 'competency', 60, false),
    ('COC-2E', 'Second engineer (III/2)', 'competency', 60, false),
    ('COC-EOOW', 'Engineer of the watch (III/1)', 'competency', 60, false),
    ('GMDSS', 'GMDSS operator (IV/2)', 'other', 60, false),
    ('AB', 'Able seafarer deck (II/5)', 'other', NULL, true),
    ('RATING', 'Watch rating (II/4)', 'other', NULL, true),
    ('FLAG', 'Flag endorsement', 'endorsement', NULL, false),
    ('BST', 'Basic safety training', 'safety', 60, false),
    ('PSCRB', 'Survival craft and rescue boats', 'safety', 60, false),
    ('AFF', 'Advanced fire fighting', 'safety', 60, false),
    ('SECURITY', 'Security awareness', 'safety', NULL, true),
    ('MEDICAL', 'Medical certificate', 'medical', 24, false),
    ('PASSPORT', 'Passport', 'identity', NULL, false);
  ${ladder(
    'certificate_types',
    `('COC-MASTER', 'COC-MATE'), ('COC-MATE', 'COC-OOW'), ('COC-CE', 'COC-2E'), ('COC-2E', 'COC-EOOW'), ('AB', 'RATING')`,
  )}

  INSERT INTO requirements (type_id, rank_ids, mandatory)
  SELECT type.id, ARRAY(SELECT id FROM ranks WHERE code = usual.rank), usual.mandatory
  FROM (VALUES
    ('MEDICAL', NULL, true), ('BST', NULL, true), ('PASSPORT', NULL, false),
    ('COC-MASTER', 'MASTER', true), ('COC-MATE', 'MATE', true), ('COC-OOW', 'OOW', true),
    ('COC-CE', 'CE', true), ('COC-2E', '2E', true), ('COC-EOOW', 'EOOW', true)
  ) AS usual (type, rank, mandatory) JOIN certificate_types AS type ON type.code = usual.type;`;

const shipDefaults = `
  INSERT INTO marine_rules (toxic_gases) VALUES
    ('[{"gas": "Hydrogen sulphide", "underPpm": "2.5"}, {"gas": "Carbon monoxide", "underPpm": "10"}]');

  INSERT INTO ship_certificate_types (code, name, validity_months, annual_surveys, intermediate_survey) VALUES
    ('REGISTRY', 'Certificate of registry', NULL, false, false),
    ('CLASS', 'Class certificate', 60, true, true),
    ('LOADLINE', 'Load line certificate', 60, true, false),
    ('SAFCON', 'Safety construction certificate', 60, true, true),
    ('SAFEQ', 'Safety equipment certificate', 60, true, true),
    ('RADIO', 'Safety radio certificate', 60, true, false),
    ('IOPP', 'Oil pollution prevention certificate', 60, true, true),
    ('IAPP', 'Air pollution prevention certificate', 60, true, true),
    ('SMC', 'Safety management certificate', 60, false, true),
    ('ISSC', 'Ship security certificate', 60, false, true),
    ('MLC', 'Maritime labour certificate', 60, false, true),
    ('MANNING', 'Safe manning document', NULL, false, false),
    ('PORT', 'Port licence', 12, false, false),
    ('OPERATING', 'Operating licence', 12, false, false);`;

const permitDefaults = `
  INSERT INTO permit_types (kind, longest_hours, needs_gas_test, clashes_with, checklist) VALUES
    ('enclosed-entry', 8, true, '{}', ARRAY[
      'Pipes and power to the space are isolated', 'The space is clean, and is ventilated throughout',
      'Rescue and breathing equipment is at the entrance', 'Signals with the attendant are agreed and tested',
      'Those entering carry a gas detector', 'The officer of the watch knows']),
    ('hot-work', 8, false, '{bunkering}', ARRAY[
      'All that can burn is removed or shielded, on both sides', 'The area and the spaces next to it are gas free',
      'A fire watch is posted, with extinguishers and a charged hose', 'Torches, hoses and cables are sound',
      'The officer of the watch knows']),
    ('aloft', 8, false, '{}', ARRAY[
      'Harness and fall arrester are inspected and worn', 'Radars, aerials and the whistle are isolated',
      'The deck below is roped off, and tools are tethered', 'Wind and motion allow the work']),
    ('over-the-side', 8, false, '{}', ARRAY[
      'She is not under way', 'Harness and lifejacket are worn', 'Someone stands by with a lifebuoy and line',
      'Staging and ropes are inspected', 'Discharges near the work are stopped']),
    ('isolation', 24, false, '{}', ARRAY[
      'Every source of energy is identified', 'Each is locked off and tagged',
      'Stored pressure and charge are released', 'The equipment is proved dead']),
    ('diving', 8, false, '{bunkering,lifting}', ARRAY[
      'Propellers, thrusters and rudders are locked off', 'Sea suctions and hull protection are stopped',
      'Flag A is shown, and the port knows', 'A standby diver is dressed', 'The emergency plan is agreed']),
    ('lifting', 12, false, '{diving}', ARRAY[
      'The weight is known, and within the safe working load', 'Crane and gear are certified and inspected',
      'One signaller is named', 'The path of the load is clear of people', 'Wind and stability allow the lift']),
    ('bunkering', 12, false, '{hot-work,diving}', ARRAY[
      'Quantity, rate and the stop signal are agreed', 'Tanks are sounded, and valves are lined up',
      'Hoses are sound and fully bolted', 'Scuppers are plugged, and the spill kit is at hand',
      'Flag B is shown, and there is no naked flame']);`;

export class Marine1790000000007 extends Migration {
  readonly name = 'Marine1790000000007';

  protected readonly sql = tables + crewDefaults + shipDefaults + permitDefaults;
}
