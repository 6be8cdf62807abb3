import { setFlagsFromString } from 'node:v8';
import { serviceNames } from '@fairlead/contracts';
import { SetUpError } from '@fairlead/servers';
import { ConnectionError, messageOf, NewerDatabaseError, UnsupportedDatabaseError } from '@fairlead/service-kit';
import { Argument, Command } from 'commander';
import { verifyAudit } from './commands/audit-verify';
import { backup } from './commands/backup';
import { doctor } from './commands/doctor';
import { exportCompany } from './commands/export';
import { migrateDatabase } from './commands/migrate';
import { resetPassword } from './commands/reset-password';
import { restore } from './commands/restore';
import { serve } from './commands/serve';
import { simulate } from './commands/simulate';
import { start } from './commands/start';
import { startSample } from './commands/start-sample';
import { version } from './installation';

// On a machine with memory to spare, V8 lets garbage grow to three times what is alive, as it does in a long export.
setFlagsFromString('--heap-growing-percent=70');

const program = new Command('fairlead')
  .description('The operations system for companies that run vessels and other heavy assets')
  .version(version);

program
  .command('start')
  .description('run the whole product on this machine, with a private PostgreSQL and NATS unless others are set')
  .option('--demo', 'load a fictional company to try things on, in a data folder of its own')
  .action(({ demo }: { demo?: true }) => (demo ? startSample() : start()));

program
  .command('serve')
  .description('run parts of the product against DATABASE_URL and NATS_URL')
  .addArgument(new Argument('<part...>').choices(['gateway', ...serviceNames]))
  .action(serve);

program
  .command('migrate')
  .description('bring the database up to this release, as starting it also does')
  .action(migrateDatabase);

program
  .command('backup')
  .description('write one archive of the database, the files and the root key, while Fairlead runs or not')
  .argument('[destination]', 'a new file, or a folder in which it gets a dated name', '.')
  .option('--keep <count>', 'then remove all but this many dated backups from that folder')
  .action(backup);

program
  .command('restore')
  .description('load a backup into an empty install that is not running')
  .argument('<archive>')
  .action(restore);

program
  .command('export')
  .description('write the whole company as one zip of CSV files and its documents, while Fairlead runs or not')
  .argument('[destination]', 'a new file, or a folder in which it gets a dated name', '.')
  .action(exportCompany);

program
  .command('doctor')
  .description('check that the ledgers, orders, invoices, files and audit chain agree, and exit with 1 if not')
  .action(doctor);

program
  .command('reset-password')
  .description("print a link that sets a user's password, for an administrator who is locked out")
  .argument('<email>')
  .option('--drop-second-factor', 'the link also turns off their two-factor sign-in')
  .action(resetPassword);

program
  .command('audit')
  .description('work on the audit trail')
  .command('verify')
  .description('check the whole chain, and name the first entry that was changed or removed')
  .action(verifyAudit);

program
  .command('simulate')
  .description('add a fleet of workboats to a running Fairlead, and publish their readings')
  .option('--url <address>', 'the product (default: this machine, at PORT)')
  .option('--mqtt-url <address>', "where devices publish (default: the product's host, at MQTT_PORT)")
  .option('--vessels <count>', 'how many vessels', '6')
  .option('--interval <seconds>', 'between two readings of a vessel', '5')
  .option('--history <hours>', 'of earlier readings to send first', '48')
  .option('--duration <seconds>', 'stop after this long (default: at Ctrl+C)')
  .addHelpText('after', '\nIt signs in with FAIRLEAD_API_KEY, or FAIRLEAD_ADMIN_EMAIL and FAIRLEAD_ADMIN_PASSWORD.')
  .action(simulate);

program.parseAsync().then(
  () => process.exit(0),
  (error: unknown) => {
    const isExplained = [SetUpError, ConnectionError, NewerDatabaseError, UnsupportedDatabaseError].some(
      (kind) => error instanceof kind,
    );
    console.error(isExplained ? messageOf(error) : error);
    process.exit(1);
  },
);
