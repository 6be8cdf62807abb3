import { Migration } from '@fairlead/service-kit';

const noting = (name: string, rows: string): string => `
  CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
  BEGIN
    INSERT INTO month_changes (month, place_id) ${rows};
    RETURN NULL;
  END $$;`;

const whenChanged = (...columns: string[]): string =>
  columns.map((column) => `OLD.${column} IS DISTINCT FROM NEW.${column}`).join(' OR ');

/** A change names a month, or a job or a new asset whose months are to be found, or nothing if it may touch any month. */
export class MonthSums1790000000704 extends Migration {
  readonly name = 'MonthSums1790000000704';

  protected readonly sql = `
    CREATE TABLE month_sums (
      month date NOT NULL,
      account text NOT NULL,
      account_id uuid,
      division_id uuid,
      vessel_asset_id uuid,
      debit numeric NOT NULL,
      credit numeric NOT NULL
    );
    CREATE INDEX ON month_sums (month, account);
    CREATE TABLE month_changes (month date, place_id uuid);
    CREATE INDEX ON month_changes (month);
    INSERT INTO month_changes (month) SELECT DISTINCT date_trunc('month', date)::date FROM postings;

    ${noting('note_months', "SELECT DISTINCT date_trunc('month', date)::date, NULL::uuid FROM posted")}
    ${noting('note_place', 'VALUES (NULL, NEW.id)')}
    ${noting('note_all_months', 'VALUES (NULL, NULL)')}
    CREATE TRIGGER posted AFTER INSERT ON postings REFERENCING NEW TABLE AS posted
      FOR EACH STATEMENT EXECUTE FUNCTION note_months();
    CREATE TRIGGER copied AFTER INSERT ON copied_jobs FOR EACH ROW EXECUTE FUNCTION note_place();
    CREATE TRIGGER copied AFTER INSERT ON copied_assets FOR EACH ROW EXECUTE FUNCTION note_place();
    CREATE TRIGGER moved AFTER UPDATE ON copied_jobs FOR EACH ROW
      WHEN (${whenChanged('division_id', 'vessel_id')}) EXECUTE FUNCTION note_place();
    CREATE TRIGGER moved AFTER UPDATE ON copied_assets FOR EACH ROW
      WHEN (${whenChanged('division_id', 'vessel_asset_id')}) EXECUTE FUNCTION note_all_months();
  `;
}
