import type { ServiceName } from '@fairlead/contracts';
import type { Pool } from 'pg';
import { type DataSource, MigrationExecutor } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { migrateJobQueue } from '../jobs/job-runner';
import { indexChanges } from './change-indexes';
import { meetRequirements } from './requirements';
import { sessionSettings } from './sessions';

/** Another replica may be migrating a large company, and a migration may have to wait for long work to end. */
const WAITS_FOR_A_LOCK = '30min';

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
  try {
    await lockHolder.query(`SET lock_timeout = '${WAITS_FOR_A_LOCK}'`);
    await lockHolder.query(`SELECT pg_advisory_lock(hashtext('fairlead.migrations'))`);
    await meetRequirements((sql) => lockHolder.manager.query(sql));
    await lockHolder.query(`CREATE SCHEMA IF NOT EXISTS ${name}`);
    await assertNotNewer(database, name);
    await migrateJobQueue((database.driver as PostgresDriver).master as Pool);
    const applied = await new MigrationExecutor(database, lockHolder).executePendingMigrations();
    await indexChanges(lockHolder);
    return applied.map(({ name }) => name);
  } finally {
    await lockHolder.query(`SELECT pg_advisory_unlock_all(); ${sessionSettings(name)}`);
    await lockHolder.release();
  }
}
