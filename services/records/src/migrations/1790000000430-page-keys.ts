import { Migration } from '@fairlead/service-kit';

/** Records and expiries keep what their pages take, in place of the pages' addresses. */
export class PageKeys1790000000430 extends Migration {
  readonly name = 'PageKeys1790000000430';

  protected readonly sql = `
    CREATE FUNCTION keys_in(address text) RETURNS text[] LANGUAGE sql IMMUTABLE
      RETURN nullif(ARRAY(
        SELECT found[1]
        FROM regexp_matches(address, '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<==)[A-Za-z0-9-]+$)', 'g') AS found
      ), '{}');

    ALTER TABLE expiries ADD renewal_keys text[];
    UPDATE expiries SET renewal_keys = keys_in(renewal_page)
    FROM known_records AS known WHERE known.id = record_id AND renewal_page <> known.page;
    ALTER TABLE expiries DROP renewal_page;

    ALTER TABLE known_records ADD page_keys text[];
    UPDATE known_records SET page_keys = keys_in(page) WHERE strpos(page, id::text) = 0 AND keys_in(page) IS NOT NULL;
    ALTER TABLE known_records DROP page;

    DROP FUNCTION keys_in;
  `;
}
