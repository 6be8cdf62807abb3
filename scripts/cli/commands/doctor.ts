import { SetUpError } from '@fairlead/servers';
import { Keys, openFileStore } from '@fairlead/service-kit';
import { examine } from '../doctor/examine';
import { fileSettings } from '../runtime-settings';
import { readSettings } from '../settings';
import { rootKeyOf, withDatabase } from '../stored-data';

const FAULTS_SHOWN = 10;

export async function doctor(): Promise<void> {
  const settings = readSettings();
  const [keys, files] = [new Keys(await rootKeyOf(settings)), openFileStore(fileSettings(settings))];
  let failed = 0;

  await withDatabase(settings, async (databaseUrl) => {
    for await (const { name, faults } of examine({ databaseUrl, keys, files })) {
      console.log(`${faults.length === 0 ? 'ok    ' : 'FAILED'}  ${name}`);
      for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`          ${fault}`);
      if (faults.length > FAULTS_SHOWN) console.log(`          and ${faults.length - FAULTS_SHOWN} more`);
      if (faults.length > 0) failed += 1;
    }
  });
  if (failed > 0) throw new SetUpError(`\nChecks that failed: ${failed}.`);
  console.log('\nAll is in order.');
}
