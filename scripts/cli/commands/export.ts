import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeArchive } from '@fairlead/records';
import { SetUpError } from '@fairlead/servers';
import { exportTables, openFileStore } from '@fairlead/service-kit';
import { MigrationExecutor } from 'typeorm';
import { withScratch } from '../backups/archive';
import { newFileAt } from '../backups/new-file';
import { fileSettings } from '../runtime-settings';
import { services } from '../services';
import { readSettings } from '../settings';
import { withDatabase, withSchema } from '../stored-data';

export async function exportCompany(destination: string): Promise<void> {
  const settings = readSettings();
  const [file, files] = [await newFileAt(destination, 'fairlead-export', 'zip'), openFileStore(fileSettings(settings))];

  const contents = await withDatabase(settings, (url) =>
    withSchema(url, services.records, async (records) => {
      if ((await new MigrationExecutor(records).getExecutedMigrations()).length === 0) {
        throw new SetUpError('The database holds no Fairlead data. Check DATABASE_URL.');
      }
      return writeArchive({
        db: records.manager,
        files,
        tablesOf: (name) =>
          withSchema(url, services[name], (db) => exportTables(db, files, services[name].workingTables)),
        // It gets its name last, so a file of that name is always whole.
        store: (zip) =>
          withScratch(`${file}.unfinished-`, async (scratch) => {
            await writeFile(join(scratch, 'zip'), zip, { mode: 0o600, flush: true });
            await rename(join(scratch, 'zip'), file);
          }),
      });
    }),
  );

  console.log(`Exported ${contents.rows} rows in ${contents.tables} tables, and ${contents.files} files, to ${file}.`);
  if (contents.missingFiles > 0) {
    throw new SetUpError(`Files missing from the file store: ${contents.missingFiles}. Its contents.csv names them.`);
  }
}
