import { rm } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { assetImport, pmScheduleImport, vendors, workHistoryImport } from '@fairlead/contracts';
import { untilHandled } from '../backlogs';
import { assertRight, figure, type Finding, under } from '../findings';
import { ADMIN_EMAIL, Installation } from '../installation';
import { millisecondsOf, percentile, upTo } from '../timing';
import { User } from '../user';

const ROWS = 100_000;
const ASSETS = 500;
const DAYS = 3650;
const DAY_MS = 86_400_000;
const PAUSE_MS = 250;
const HEADER = 'Number,Asset,Title,Completed on,Kind,Findings,Hours,Downtime,Cost';

/** Ten years, oldest first. One row in five is a repair, and the rest were done for a schedule. */
function rowAt(at: number): string {
  const daysAgo = 2 + Math.floor(DAYS * (1 - at / ROWS));
  const day = new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10);
  const isRepair = (at + Math.floor(at / ASSETS)) % 5 === 0;
  const [title, kind, downtime] = isRepair ? [`Repair leak ${at}`, 'Corrective', 4] : ['Service', 'Preventive', ''];
  return `H${at},A${at % ASSETS},${title},${day},${kind},Worn at check ${at} and put right,2.5,${downtime},120.50`;
}

/** Imports into a new company, while a colleague adds vendors. */
export async function workHistory(folder: string): Promise<Finding[]> {
  await rm(folder, { recursive: true, force: true });
  const installation = await Installation.start(folder);
  const admin = new User(installation.url, ADMIN_EMAIL);
  const fileOf = (header: string, count: number, row: (at: number) => string): string =>
    [header, ...upTo(count).map(row)].join('\n');
  await admin.import(
    assetImport,
    fileOf('Code,Name', ASSETS, (at) => `A${at},Pump ${at}`),
  );
  await admin.import(
    pmScheduleImport,
    fileOf('Asset,Title,Mode,Every,Period', ASSETS, (at) => `A${at},Service,Floating,6,Months`),
  );
  await untilHandled(installation);

  const commands: number[] = [];
  let isOver = false;
  const keepWorking = async (): Promise<void> => {
    while (!isOver) {
      commands.push(
        await millisecondsOf(() => admin.call(vendors.create, { code: `V${commands.length}`, name: 'Chandler' })),
      );
      await delay(PAUSE_MS);
    }
  };
  const file = fileOf(HEADER, ROWS, rowAt);
  const [importMs] = await Promise.all([
    millisecondsOf(() => admin.import(workHistoryImport, file)).finally(() => (isOver = true)),
    keepWorking(),
  ]);
  const [load = 0] = loadavg();
  console.log(`Imported in ${figure(importMs / 1000)} s. Waiting for the audit trail`);
  const auditMs = await millisecondsOf(() => untilHandled(installation));

  assertRight('Work orders', await installation.count('assets.work_orders WHERE is_history'), ROWS);
  assertRight(
    'Schedules last done',
    await installation.count('assets.pm_schedules WHERE last_done_on IS NOT NULL'),
    ASSETS,
  );
  assertRight('Lines of the journal', await installation.count('billing.postings'), 0);
  await installation.stop();
  return [
    under(
      `100,000 rows of work history, at a load of ${figure(load, 1)} (audited ${figure(auditMs / 1000)} s later)`,
      importMs / 1000,
      120,
      's',
    ),
    under("p95 of a colleague's commands meanwhile", percentile(commands, 0.95), 1000, 'ms'),
  ];
}
