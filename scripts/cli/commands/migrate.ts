import { migrate } from '@fairlead/service-kit';
import { services } from '../services';
import { readSettings } from '../settings';
import { withDatabase, withSchema } from '../stored-data';

/** Returns the names of the migrations that it applied, each after its service's. */
export async function migrateEveryService(databaseUrl: string): Promise<string[]> {
  const applied: string[] = [];
  for (const service of Object.values(services)) {
    const names = await withSchema(databaseUrl, service, (database) => migrate(database, service.name));
    applied.push(...names.map((name) => `${service.name}: ${name}`));
  }
  return applied;
}

export async function migrateDatabase(): Promise<void> {
  const applied = await withDatabase(readSettings(), migrateEveryService);
  console.log([...applied.map((name) => `Applied ${name}`), 'The database is up to date.'].join('\n'));
}
