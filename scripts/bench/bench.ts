import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { z } from 'zod';
import type { Company } from './company/company';
import { openCompany } from './company/open-company';
import { type Finding, tableOf } from './findings';
import { cycleStorage, idleStatements } from './measures/at-rest';
import { besideHeavyWork } from './measures/beside-heavy-work';
import { charts } from './measures/charts';
import { exported, reports } from './measures/exports';
import { firstLoads, idleMemory } from './measures/footprint';
import { dashboard, lists, profitByVessel } from './measures/growth';
import { fleet, flood } from './measures/ingest';
import { everydayReads, orderCycles } from './measures/order-cycles';
import { replicas } from './measures/replicas';
import { onASlowCpu } from './measures/slow-cpu';
import { slowLink } from './measures/slow-link';
import { workHistory } from './measures/work-history';
import { Peers } from './peers';

interface Setting {
  large: Company;
  tenth: Company;
  peers: Peers;
}

/** Those that only read come first, so that they meet the companies as they were built. */
const MEASURES = {
  memory: ({ large }) => idleMemory(large),
  idle: ({ large }) => idleStatements(large),
  pages: ({ large }) => firstLoads(large),
  lists: ({ large, tenth }) => lists(large, tenth),
  dashboard: ({ large, tenth }) => dashboard(large, tenth),
  reports: ({ large, tenth }) => reports(large, tenth),
  profit: ({ large, tenth }) => profitByVessel(large, tenth),
  exports: ({ large, tenth }) => exported(large, tenth),
  charts: ({ large }) => charts(large),
  reads: ({ large, peers }) => everydayReads(large, peers),
  phone: ({ large }) => onASlowCpu(large),
  storage: ({ large }) => cycleStorage(large),
  heavy: ({ large }) => besideHeavyWork(large),
  cycles: ({ large, peers }) => orderCycles(large, peers),
  flood: ({ large, peers }) => flood(large, peers),
  fleet: ({ large }) => fleet(large),
} satisfies Record<string, (setting: Setting) => Promise<Finding[]>>;

const NAMES = [...Object.keys(MEASURES), 'link', 'history', 'replicas'];

const Options = Peers.extend({
  folder: z.string(),
  scale: z.enum(['1', '0.1']).transform(Number),
  profile: z.boolean().optional(),
});

async function onCompanies(
  chosen: string[],
  { folder, scale, profile, ...peers }: z.infer<typeof Options>,
): Promise<Finding[]> {
  const measures = Object.entries(MEASURES).filter(([name]) => chosen.includes(name));
  if (measures.length === 0) return [];
  const home = resolve(folder);
  const tenth = await openCompany(home, scale * 10);
  const large = await openCompany(home, scale * 100, profile ? ['--cpu-prof', `--cpu-prof-dir=${home}`] : []);

  const findings: Finding[] = [];
  for (const [name, measure] of measures) {
    console.log(`Measuring ${name}`);
    findings.push(...(await measure({ large, tenth, peers })));
  }
  await Promise.all([large.installation.stop(), tenth.installation.stop()]);
  return findings;
}

async function bench(named: string[], given: unknown): Promise<void> {
  const options = Options.parse(given);
  const chosen = named.length > 0 ? named : NAMES;
  const findings = await onCompanies(chosen, options);
  if (chosen.includes('link')) findings.push(...(await slowLink(resolve(options.folder, 'link'))));
  if (chosen.includes('history')) findings.push(...(await workHistory(resolve(options.folder, 'history'))));
  if (chosen.includes('replicas')) findings.push(...(await replicas(resolve(options.folder, 'replicas'), options)));
  console.log(`\n${tableOf(findings)}`);
}

new Command('npm run bench --')
  .description('Builds a large company and a tenth of it, measures Fairlead on them, and checks its results')
  .addArgument(new Argument('[measure...]', 'all, unless some are named').choices(NAMES))
  .option('--folder <path>', 'where the companies are built, and kept for the next run', '.fairlead-bench')
  .option('--scale <share>', '0.1 makes both companies ten times smaller', '1')
  .option('--profile', "leave a CPU profile of the large company's Fairlead in the folder")
  .option('--tryton-cycles <count>', "Tryton's order cycles a second, with 4 clients")
  .option('--tryton-orders-ms <ms>', "Tryton's p50 for a list of 50 orders")
  .option('--tryton-stock-ms <ms>', "Tryton's p50 for the stock of 200 items")
  .option('--node-red-values <count>', 'the values a second that Mosquitto and Node-RED store with no loss')
  .action(bench)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error);
    process.exit(1);
  });
