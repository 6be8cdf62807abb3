import { identity, issueRescueLink } from '@fairlead/identity';
import { SetUpError } from '@fairlead/servers';
import { Keys } from '@fairlead/service-kit';
import { publicUrlOf } from '../runtime-settings';
import { readSettings } from '../settings';
import { rootKeyOf, withDatabase, withSchema } from '../stored-data';

export async function resetPassword(typed: string, { dropSecondFactor = false }): Promise<void> {
  const settings = readSettings();
  const email = typed.trim().toLowerCase();
  const keys = new Keys(await rootKeyOf(settings));
  const path = await withDatabase(settings, (url) =>
    withSchema(url, identity, ({ manager: db }) =>
      issueRescueLink({ db, keys }, email, { dropsSecondFactor: dropSecondFactor }),
    ),
  );
  if (!path) throw new SetUpError(`No active user has the address ${email}.`);
  console.log(`Open this link within an hour to choose a new password:\n\n  ${publicUrlOf(settings)}${path}`);
}
