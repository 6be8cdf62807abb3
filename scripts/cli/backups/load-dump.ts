import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { SetUpError } from '@fairlead/servers';
import { meetRequirements, messageOf, withConnection, qualifyExtensionNames } from '@fairlead/service-kit';
import type { Client } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';

const ROWS_FOLLOW = /^COPY .* FROM stdin;$/;
const END_OF_ROWS = '\\.';
const SETTING = /^SET (\w+) = /;
/** Guards that only psql knows, and extensions, which lie wherever this database has them. */
const PASSED_OVER = /^(\\(un)?restrict |CREATE EXTENSION )/;
const BYTES_AT_ONCE = 65_536;

/** Lines are read as Latin-1, so that each byte of a row stays as it is. */
type Lines = AsyncIterator<string, undefined>;

const textOf = (lines: string[]): string => Buffer.from(lines.join('\n'), 'latin1').toString();

async function* rowsIn(lines: Lines): AsyncGenerator<Buffer> {
  let rows = '';
  for (let line = await lines.next(); line.value !== END_OF_ROWS; line = await lines.next()) {
    if (line.done) throw new Error('the dump ends in the middle of a table');
    rows += `${line.value}\n`;
    if (rows.length < BYTES_AT_ONCE) continue;
    yield Buffer.from(rows, 'latin1');
    rows = '';
  }
  if (rows) yield Buffer.from(rows, 'latin1');
}

async function replay(client: Client, run: (sql: string) => Promise<unknown[]>, lines: Lines): Promise<void> {
  // A newer pg_dump sets what an older server has never heard of, such as transaction_timeout.
  const known = (await run('SELECT name FROM pg_settings')) as { name: string }[];
  const fits = (line: string): boolean => {
    const setting = SETTING.exec(line)?.[1];
    return !PASSED_OVER.test(line) && (!setting || known.some(({ name }) => name === setting));
  };

  const statements: string[] = [];
  const flush = async (): Promise<unknown> => run(await qualifyExtensionNames(textOf(statements.splice(0)), run));
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    if (ROWS_FOLLOW.test(line.value)) {
      await flush();
      await pipeline(rowsIn(lines), client.query(copyFrom(textOf([line.value]))));
    } else if (fits(line.value)) {
      statements.push(line.value);
    }
  }
  await flush();
}

/** Loads pg_dump's SQL, all or nothing, owned by whoever restores it, and whichever version wrote it. */
export function loadDump(databaseUrl: string, file: string): Promise<void> {
  return withConnection(databaseUrl, async (client) => {
    const run = async (sql: string): Promise<unknown[]> => (await client.query<object>(sql)).rows;
    await meetRequirements(run);
    const input = createReadStream(file, 'latin1');
    const lines = createInterface({ input })[Symbol.asyncIterator]();
    try {
      await run('BEGIN');
      await replay(client, run, lines);
      await run('COMMIT');
    } catch (error) {
      throw new SetUpError(`The database did not take the backup (${messageOf(error)}). It is still empty.`);
    } finally {
      input.destroy();
    }
  });
}
