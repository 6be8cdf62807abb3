import { records, verifyChain } from '@fairlead/records';
import { SetUpError } from '@fairlead/servers';
import {
  assertNotNewer,
  type FileStore,
  type Invariant,
  type Keys,
  type ServiceDefinition,
} from '@fairlead/service-kit';
import { type DataSource, MigrationExecutor } from 'typeorm';
import { services } from '../services';
import { withSchema } from '../stored-data';
import { acrossServices } from './across-services';
import { journalAndRecords } from './journal-and-records';

interface Patient {
  databaseUrl: string;
  keys: Keys;
  files: FileStore;
}

interface Finding {
  name: string;
  faults: string[];
}

/** Each is one statement, and so sees one moment of a product that is running. */
async function check(database: DataSource, invariants: readonly Invariant[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { name, faults } of invariants) {
    findings.push({ name, faults: (await database.query<{ fault: string }[]>(faults)).map(({ fault }) => fault) });
  }
  return findings;
}

async function checkService(database: DataSource, { name, invariants = [] }: ServiceDefinition): Promise<Finding[]> {
  await assertNotNewer(database, name);
  if ((await new MigrationExecutor(database).getPendingMigrations()).length > 0) {
    throw new SetUpError(`The database is not up to date for ${name}. Run "fairlead migrate" first.`);
  }
  return check(database, invariants);
}

/** Documents are read first, since a file is stored before its row. */
async function checkFiles(database: DataSource, files: FileStore): Promise<Finding> {
  const expected = await database.query<{ key: string; size: number; name: string }[]>(
    'SELECT key, size, file_name AS name FROM document_files',
  );
  const sizes = new Map<string, number>();
  for await (const { key, size } of files.list('documents')) sizes.set(key, size);

  const faults = expected
    .filter(({ key, size }) => sizes.get(key) !== size)
    .map(({ key, name }) => `${name} (${key}) ${sizes.has(key) ? 'has another size' : 'is missing'}`);
  return { name: "The file store holds every document's files", faults };
}

async function checkChain({ manager }: DataSource, keys: Keys): Promise<Finding> {
  const { firstFault } = await verifyChain(manager, keys);
  return { name: 'The audit chain is intact', faults: firstFault ? [firstFault.message] : [] };
}

export async function* examine({ databaseUrl, keys, files }: Patient): AsyncIterable<Finding> {
  for (const service of Object.values(services)) {
    yield* await withSchema(databaseUrl, service, (database) => checkService(database, service));
  }
  yield* await withSchema(databaseUrl, records, async (database) => [
    ...(await check(database, [...acrossServices, ...journalAndRecords])),
    await checkFiles(database, files),
    await checkChain(database, keys),
  ]);
}
