import { chown, copyFile, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { vendors } from '@fairlead/contracts';
import {
  ensureNats,
  ensurePgBouncer,
  ensurePostgres,
  ensurePostgresTool,
  freePort,
  startPrivateNats,
  startPrivatePgBouncer,
  startPrivatePostgres,
} from '@fairlead/servers';
import { Company, eventually, makeCertificate, runFairlead, scratchFolder, workspaceRoot } from '@fairlead/testing';
import { Client } from 'pg';

// A server as a cloud gives it: no superuser, nothing to be made in public, extensions in a schema of their own.

const SECRET = 'x'.repeat(32);
const stops = [];
let folder: string;
let server, authority;
let made = 0;

function urlOf(database, user = 'app') {
  const url = new URL(server.url);
  return Object.assign(url, { pathname: database }, user !== 'fairlead' && { username: user, password: user }).href;
}

async function asOwner(database, statements) {
  const client = new Client(urlOf(database, 'fairlead'));
  await client.connect();
  return (await client.query(statements).finally(() => client.end())).rows;
}

async function newDatabase(schema = 'extensions') {
  const name = `company${++made}`;
  await asOwner('postgres', `CREATE DATABASE ${name}`);
  const extensions = ['pg_trgm', 'btree_gist', 'unaccent'].map((each) => `CREATE EXTENSION ${each} SCHEMA ${schema};`);
  await asOwner(
    name,
    `REVOKE ALL ON SCHEMA public FROM PUBLIC; GRANT CREATE ON DATABASE ${name} TO app;
     CREATE SCHEMA ${schema}; GRANT USAGE ON SCHEMA ${schema} TO app; ${extensions.join('')}`,
  );
  return name;
}

async function pooled(url, settings) {
  const pooler = await startPrivatePgBouncer(await ensurePgBouncer(), join(folder, `pooler${++made}`), url, settings);
  stops.push(() => pooler.stop());
  return pooler;
}

const run = (command, DATABASE_URL, env = {}) =>
  runFairlead(command, { DATABASE_URL, FAIRLEAD_DATA_DIR: join(folder, 'data'), FAIRLEAD_SECRET: SECRET, ...env });
async function succeeds(...given) {
  const { code, output } = await run(...given);
  if (code !== 0) throw new Error(output);
}
const newArchive = () => join(folder, `backup${++made}.tar.gz`);

beforeAll(async () => {
  folder = await scratchFolder();
  server = await startPrivatePostgres(await ensurePostgres(), join(folder, 'postgres'), 'owner', { fsync: 'off' });
  stops.push(() => server.stop());

  const data = join(folder, 'postgres/data');
  const [{ cert, key }, { uid, gid }] = [makeCertificate(folder, 'postgres'), await stat(data)];
  authority = cert;
  for (const [from, name] of [
    [cert, 'server.crt'],
    [key, 'server.key'],
  ]) {
    await copyFile(from, join(data, name));
    await chown(join(data, name), uid, gid);
  }
  const rules = join(data, 'pg_hba.conf');
  await writeFile(rules, `hostnossl all tls_only all reject\n${await readFile(rules, 'utf8')}`);
  await asOwner('postgres', "CREATE USER app PASSWORD 'app'; CREATE USER tls_only PASSWORD 'tls_only' IN ROLE app");
  for (const step of ['ALTER SYSTEM SET ssl = on', 'SELECT pg_reload_conf()']) await asOwner('postgres', step);
});
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
  await rm(folder, { recursive: true });
});

test('behind PgBouncer with sessions it works, jobs included, and its backup moves to where extensions lie elsewhere', async () => {
  const [database, archive] = [await newDatabase(), newArchive()];
  const postgres = await pooled(urlOf(database), { pool_mode: 'session', default_pool_size: 80 });
  const servers = async (own) => ({ postgres, nats: await startPrivateNats(await ensureNats(), join(own, 'nats')) });
  const given = await Company.open({ servers, env: { FAIRLEAD_SECRET: SECRET } });
  const name = 'Åsgård \\. Tøwage 海运';
  try {
    await given.admin.call(vendors.create, { code: 'V', name });
    await given.admin.opens(await given.place(), '10', '2.50');
    await eventually(async () => {
      expect(await (await given.admin.fetch('/search?q=asgard')).text()).toContain('Åsgård');
    });
    await given.product.queueJob('records', 'send-mail', '00000000-0000-0000-0000-000000000000');
    await eventually(async () =>
      expect(await given.product.sql("SELECT FROM job_queue.jobs WHERE task_identifier = 'records.send-mail'")).toEqual(
        [],
      ),
    );

    await given.product.sql("SELECT job_queue.add_job('billing.send-mail', run_at := now() + interval '1 day')");
    await succeeds(['backup', archive], postgres.url);
  } finally {
    await given.close();
  }
  expect(await asOwner(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);

  const elsewhere = await newDatabase('"Heroku Ext"');
  await succeeds(['restore', archive], urlOf(elsewhere));
  expect(await asOwner(elsewhere, 'SELECT name, records.fold(name) FROM purchasing.vendors')).toEqual([
    { name, fold: 'asgard \\. towage 海运' },
  ]);
  expect(
    await asOwner(elsewhere, "SELECT FROM job_queue.jobs WHERE task_identifier = 'billing.send-mail'"),
  ).toHaveLength(1);
  await succeeds(['doctor'], urlOf(elsewhere));
  await succeeds(['restore', archive], '');
}, 300_000);

test("release 0.1.0's backup restores there too", async () => {
  const [url, archive] = [urlOf(await newDatabase()), join(workspaceRoot, 'tests/released/0.1.0/backup.tar.gz')];
  const own = { FAIRLEAD_SECRET: '', FAIRLEAD_DATA_DIR: join(folder, 'released') };
  await succeeds(['restore', archive], url, own);
  await succeeds(['doctor'], url, own);
});

test.each([
  [{ pool_mode: 'transaction' }],
  [{ pool_mode: 'transaction', server_round_robin: 1, min_pool_size: 5, ignore_startup_parameters: 'options' }],
  [{ pool_mode: 'transaction', server_round_robin: 1, min_pool_size: 2, default_pool_size: 2 }],
  [{ pool_mode: 'statement' }],
])('behind PgBouncer with %j it refuses to start, with the remedy, and writes nothing', async (settings) => {
  const database = await newDatabase();
  const { url } = await pooled(urlOf(database), settings);
  const ports = { PORT: String(await freePort()), MQTT_PORT: String(await freePort()) };

  expect(await run(['start'], url, ports)).toEqual({
    code: 1,
    output: expect.stringMatching(/^DATABASE_URL .*Set pool_mode = session.*\n$/),
  });
  expect(await asOwner(database, "SELECT FROM pg_namespace WHERE nspname = 'identity'")).toEqual([]);
});

test("behind PgBouncer's default pool of 20 it refuses to start, with the remedy", async () => {
  const { url } = await pooled(urlOf(await newDatabase()), {});
  const ports = { PORT: String(await freePort()), MQTT_PORT: String(await freePort()) };
  expect(await run(['start'], url, ports)).toEqual({
    code: 1,
    output: expect.stringMatching(/no room for the 45 sessions.*pool_size/),
  });
});

test('a database that withholds a right is refused with the statement that grants it', async () => {
  const database = await newDatabase();
  for (const [withheld, remedy] of [
    ['REVOKE USAGE ON SCHEMA extensions FROM app', 'GRANT USAGE ON SCHEMA extensions'],
    ['DROP SCHEMA extensions, public CASCADE', 'CREATE EXTENSION pg_trgm;'],
    [`REVOKE CREATE ON DATABASE ${database} FROM app`, 'GRANT CREATE ON DATABASE'],
  ]) {
    await asOwner(database, withheld);
    expect(await run(['migrate'], urlOf(database))).toEqual({ code: 1, output: expect.stringContaining(remedy) });
  }
});

describe('a backup', () => {
  let database: string;
  beforeAll(async () => succeeds(['migrate'], urlOf((database = await newDatabase()))));

  /** A pg_dump that notes how it was told to connect, calls itself newer than any, and writes as newer ones do. */
  async function withNewerTool() {
    const tools = join(folder, `tools${++made}`);
    const { path, env } = await ensurePostgresTool('pg_dump', 14);
    const script = `#!/bin/sh
      [ "$1" = --version ] && echo 'pg_dump (PostgreSQL) 99.1' && exit
      echo "$PGSSLMODE" > '${tools}/mode'
      for flag; do case "$flag" in --file=*) file="\${flag#--file=}";; esac; done
      LD_LIBRARY_PATH='${env.LD_LIBRARY_PATH ?? ''}' '${path}' "$@" && echo 'SET timeout_of_the_future = 0;' >> "$file"`;
    await mkdir(tools);
    await writeFile(join(tools, 'pg_dump'), script, { mode: 0o755 });
    return {
      env: { PATH: [process.env.PATH, tools].join(delimiter) },
      mode: () => readFile(join(tools, 'mode'), 'utf8'),
    };
  }

  test('is made by the newest pg_dump on the PATH, and restores into a server that knows less', async () => {
    const [archive, { env, mode }] = [newArchive(), await withNewerTool()];
    await succeeds(['backup', archive], urlOf(database), env);
    expect(await mode()).toBe('disable\n');
    await succeeds(['restore', archive], urlOf(await newDatabase()));
  });

  test.each([
    ['sslmode=verify-full&sslrootcert=CA', false, 'verify-full'],
    ['sslmode=verify-full', true, 'verify-full'],
    ['sslmode=require', true, 'verify-full'],
    ['ssl=true', true, 'verify-full'],
    ['sslmode=no-verify', false, 'require'],
    ['uselibpqcompat=true&sslmode=verify-ca&sslrootcert=CA', false, 'verify-ca'],
  ])('with %s connects as the product does', async (query, isTrusted, expected) => {
    const { env, mode } = await withNewerTool();
    const url = `${urlOf(database, 'tls_only')}?${query.replace('CA', authority)}`;
    await succeeds(['backup', newArchive()], url, { ...env, ...(isTrusted && { NODE_EXTRA_CA_CERTS: authority }) });
    expect(await mode()).toBe(`${expected}\n`);
  });

  test('like the product, trusts no unknown authority and does not try TLS unasked', async () => {
    for (const command of [['migrate'], ['backup', newArchive()]]) {
      const refusal = (words) => ({ code: 1, output: expect.stringContaining(words) });
      expect(await run(command, `${urlOf(database, 'tls_only')}?sslmode=require`)).toEqual(
        refusal('sslrootcert=<file>'),
      );
      expect(await run(command, urlOf(database, 'tls_only'))).toEqual(refusal('no encryption'));
    }
  });
});
