import { serviceNames } from '@fairlead/contracts';
import { SetUpError } from '@fairlead/servers';
import { Argument, Command } from 'commander';
import { verifyAudit } from './commands/audit-verify';
import { serve } from './commands/serve';
import { simulate } from './commands/simulate';
import { start } from './commands/start';
import { version } from './installation';

const program = new Command('fairlead')
  .description('The operations system for companies that run vessels and other heavy assets')
  .version(version);

program
  .command('start')
  .description('run the whole product on this machine, with a private PostgreSQL and NATS unless others are set')
  .action(start);

program
  .command('serve')
  .description('run parts of the product against DATABASE_URL and NATS_URL')
  .addArgument(new Argument('<part...>').choices(['gateway', ...serviceNames]))
  .action(serve);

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
    console.error(error instanceof SetUpError ? error.message : error);
    process.exit(1);
  },
);
