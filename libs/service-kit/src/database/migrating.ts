import type { ServiceName } from '@fairlead/contracts';
import { type DataSource, MigrationExecutor } from 'typeorm';

export class NewerDatabaseError extends Error {
  constructor(service: ServiceName, migration: string) {
    super(
      `The database was last used by a later release of Fairlead: ${service} does not know ${migration}. ` +
        'Run that release, or restore a backup that this one made.',
    );
  }
}

/** An older release would write rows that the newer schema reads wrongly. */
export async function assertNotNewer(database: DataSource, name: ServiceName): Promise<void> {
  const known = database.migrations.map((migration) => migration.name);
  const applied = await new MigrationExecutor(database).getExecutedMigrations();
  const unknown = applied.find((migration) => !known.includes(migration.name));
  if (unknown) throw new NewerDatabaseError(name, unknown.name);
}

/**
 * Returns the names of the migrations that it applied. One lock covers all services and replicas, since their
 * migrations share the database's extensions.
 */
export async function migrate(database: DataSource, name: ServiceName): Promise<string[]> {
  const lockHolder = database.createQueryRunner();
  await lockHolder.query(`SELECT pg_advisory_lock(hashtext('fairlead.migrations'))`);
  try {
    await lockHolder.query(`CREATE SCHEMA IF NOT EXISTS ${name}`);
    await assertNotNewer(database, name);
    return (await database.runMigrations({ transaction: 'all' })).map((migration) => migration.name);
  } finally {
    await lockHolder.query('SELECT pg_advisory_unlock_all()');
    await lockHolder.release();
  }
}
