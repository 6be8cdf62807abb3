import { messageOf } from '../problems/failures';

const OLDEST_VERSION = 14;
const EXTENSIONS = ['pg_trgm', 'btree_gist', 'unaccent'] as const;

/** What Fairlead's tables and functions name of its extensions, with or without a schema. */
const FROM_AN_EXTENSION = /(?:(?:\w+|"[^"]+")\.)?\b(gi(?:n|st)_trgm_ops\b|unaccent(?=\())/g;

/** The database answers, but Fairlead can't work on it. The message gives the remedy. */
export class UnsupportedDatabaseError extends Error {}

/** Runs a statement, and resolves to its rows. */
type RunQuery = (sql: string) => Promise<unknown[]>;

interface Installed {
  name: string;
  schema: string;
  isUsable: boolean;
}

function installedExtensions(run: RunQuery): Promise<Installed[]> {
  return run(
    `SELECT extname AS name, extnamespace::regnamespace::text AS schema,
       has_schema_privilege(extnamespace, 'USAGE') AS "isUsable"
     FROM pg_extension WHERE extname IN ('${EXTENSIONS.join("', '")}')`,
  ) as Promise<Installed[]>;
}

async function assertServerFits(run: RunQuery): Promise<void> {
  const [{ version, hasIcu, mayCreate, user }] = (await run(
    `SELECT current_setting('server_version_num')::integer / 10000 AS version, quote_ident(current_user) AS user,
       EXISTS (SELECT FROM pg_collation WHERE collname = 'und-x-icu') AND getdatabaseencoding() = 'UTF8' AS "hasIcu",
       has_database_privilege(current_database(), 'CREATE') AS "mayCreate"`,
  )) as [{ version: number; hasIcu: boolean; mayCreate: boolean; user: string }];

  if (version < OLDEST_VERSION) {
    throw new UnsupportedDatabaseError(`Fairlead needs PostgreSQL ${OLDEST_VERSION} or later, and this is ${version}.`);
  }
  if (!hasIcu)
    throw new UnsupportedDatabaseError('Fairlead needs a database in UTF8, on a PostgreSQL that is built with ICU.');
  if (!mayCreate) {
    throw new UnsupportedDatabaseError(
      `Fairlead makes schemas of its own. Run: GRANT CREATE ON DATABASE <its name> TO ${user};`,
    );
  }
}

/** Installs the extensions that are missing, or says what an administrator of the database must do. */
export async function meetRequirements(run: RunQuery): Promise<void> {
  await assertServerFits(run);
  const installed = await installedExtensions(run);
  const closed = installed.find(({ isUsable }) => !isUsable);
  if (closed) {
    const remedy = `GRANT USAGE ON SCHEMA ${closed.schema} TO <Fairlead's user>;`;
    throw new UnsupportedDatabaseError(`Fairlead may not use the extension ${closed.name}. Run: ${remedy}`);
  }
  for (const name of EXTENSIONS.filter((each) => !installed.some((found) => found.name === each))) {
    await run(`CREATE EXTENSION IF NOT EXISTS ${name} SCHEMA public`).catch((error: unknown) => {
      const remedy = `Have the database's administrator allow it, and run in any schema: CREATE EXTENSION ${name};`;
      throw new UnsupportedDatabaseError(
        `Fairlead can't install the extension ${name} (${messageOf(error)}). ${remedy}`,
      );
    });
  }
}

/**
 * A managed database keeps extensions in a schema of its choosing, while a migration or a backup names the one that it
 * was written for. This points its statements at where they are here.
 */
export async function qualifyExtensionNames(sql: string, run: RunQuery): Promise<string> {
  if (sql.search(FROM_AN_EXTENSION) < 0) return sql;
  const schemas = new Map((await installedExtensions(run)).map(({ name, schema }) => [name, schema]));
  return sql.replace(
    FROM_AN_EXTENSION,
    (_found, name: string) => `${schemas.get(name === 'unaccent' ? name : 'pg_trgm') ?? 'public'}.${name}`,
  );
}
