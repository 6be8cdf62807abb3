import type { MigrationInterface, QueryRunner } from 'typeorm';
import { qualifyExtensionNames } from './requirements';

/** Migrations only go forward: the way back is a backup. */
export abstract class Migration implements MigrationInterface {
  /** Ends in the 13-digit timestamp that orders it. Stored in the database, so it never changes. */
  abstract readonly name: string;
  protected abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(await qualifyExtensionNames(this.sql, (sql) => runner.manager.query(sql)));
  }

  down(): Promise<void> {
    return Promise.reject(new Error(`${this.name} can't be undone. Restore a backup instead.`));
  }
}
