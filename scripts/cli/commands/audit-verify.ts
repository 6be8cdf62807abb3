import { records, verifyChain } from '@fairlead/records';
import { SetUpError } from '@fairlead/servers';
import { Keys } from '@fairlead/service-kit';
import { readSettings } from '../settings';
import { rootKeyOf, withDatabase, withSchema } from '../stored-data';

export async function verifyAudit(): Promise<void> {
  const settings = readSettings();
  const keys = new Keys(await rootKeyOf(settings));
  const { checked, lastHash, firstFault } = await withDatabase(settings, (url) =>
    withSchema(url, records, ({ manager }) => verifyChain(manager, keys)),
  );
  if (firstFault) throw new SetUpError(`The audit trail is broken. ${firstFault.message}`);
  console.log(`The audit trail is intact. Entries: ${checked}. Last hash: ${lastHash ?? 'none'}`);
}
