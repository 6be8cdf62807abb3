import { rm } from 'node:fs/promises';
import {
  aboardDevices,
  jobLogs,
  meters,
  type Operation,
  pages,
  requisitions,
  restHours,
  stockIssues,
  type WorkOrderRow,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays, Member, Phone } from '@fairlead/testing';
import { v7 as newId } from 'uuid';
import { untilHandled } from '../backlogs';
import { ASSETS, type LargeVessel, makeLargeVessel, scrawl, STOCK_LINES, times } from '../company/large-vessel';
import { assertRight, figure, type Finding, under } from '../findings';
import { ADMIN_EMAIL, Installation } from '../installation';

const SLOW = { bitsPerSecond: 64_000, roundTripMs: 800 };
/** The first cut comes early, so that even a quick exchange meets one. */
const CUTS = { firstMs: 8000, everyMs: 60_000 };
const OPENINGS = 7;

type Command = [operation: Operation, input: object];

/** Her meters are read, her crew's hours and her log written, five defects reported, parts issued and more asked for. */
function dayAboard({ vessel: { assetId }, gauges, hands, equipment, warehouseId, itemIds }: LargeVessel): Command[] {
  const date = inDays(-1);
  const lines = (from: number, count: number): object[] =>
    itemIds.slice(from, from + count).map((itemId) => ({ itemId, quantity: '2' }));
  return [
    ...gauges.map(({ id }): Command => [meters.read, { id, value: '1200' }]),
    ...hands.map(({ id }): Command => [
      restHours.recordDays,
      { id, days: [{ date, work: [{ from: '08:00', to: '17:00' }] }] },
    ]),
    ...equipment
      .slice(0, 5)
      .map(({ id }): Command => [
        workOrders.reportDefect,
        { assetId: id, title: scrawl(id, 30), description: scrawl(id, 64) },
      ]),
    ...times(5).map((at): Command => [stockIssues.post, { warehouseId, lines: lines(at * 3, 3) }]),
    [requisitions.create, { warehouseId, lines: lines(20, 10) }],
    [
      jobLogs.create,
      {
        assetId,
        date,
        submit: true,
        activities: [{ to: '24:00', activity: 'idle' }],
        fuel: { opening: '40000', burnt: '900' },
      },
    ],
  ];
}

async function loadSteps({ page }: Phone, authorId: string, commands: Command[]): Promise<void> {
  const clock = { deviceMs: Date.now(), offsetMs: 0, heardMs: Date.now(), wasPutBack: false };
  const saved = commands.map(([{ subject }, input]) => ({
    title: subject,
    facts: { id: newId(), authorId, subject, input, clock },
  }));
  const buffer = Buffer.from(JSON.stringify({ format: 'fairlead-outbox', version: 1, steps: saved }));
  await page.goto('/dashboard/outbox');
  await page.locator('input[type=file]').setInputFiles({ name: 'outbox.json', mimeType: 'application/json', buffer });
}

async function exchangeADay(admin: Member, ship: LargeVessel, phone: Phone): Promise<Finding[]> {
  const { link } = phone;
  link.cut();
  const open = (await admin.all(workOrders.list, { unfinished: true })) as WorkOrderRow[];
  const completions = open.slice(0, 10).map(({ id }): Command => {
    const checklist = times(5).map((step) => ({ text: `Check ${scrawl(`${id} ${step}`, 24)}`, result: 'done' }));
    return [workOrders.complete, { id, checklist, findings: scrawl(id, 64), labour: [{ hours: '2' }] }];
  });
  const commands = [...dayAboard(ship), ...completions];
  await loadSteps(phone, ship.master.id, commands);
  await phone.shows(`${commands.length} waiting`);
  for (const { id: assetId } of ship.equipment.slice(10, 20))
    await admin.call(workOrders.create, { assetId, title: 'From the office' });

  const [since, before, start] = [new Date().toISOString(), link.bytes.up + link.bytes.down, performance.now()];
  link.restore(SLOW);
  let cutting = setTimeout(function cut() {
    link.cut();
    link.restore(SLOW);
    cutting = setTimeout(cut, CUTS.everyMs);
  }, CUTS.firstMs);
  await phone.page.getByRole('button', { name: 'Send now' }).click();
  await eventually(async () => {
    const [device] = (await admin.call(aboardDevices.list, {})).items;
    if ((device?.synchronisedAt ?? '') < since) throw new Error('She has not synchronised.');
    assertRight('Steps left', Number(device?.waiting) + Number(device?.refused), 0);
  }, 300_000);
  clearTimeout(cutting);
  const [seconds, kilobytes] = [(performance.now() - start) / 1000, (link.bytes.up + link.bytes.down - before) / 1000];

  assertRight(
    'Completed ashore',
    (await admin.all(workOrders.list, { status: 'completed' })).length,
    completions.length,
  );
  link.cut();
  await phone.page.goto(`${pages.workOrders}?q=From the office`);
  await eventually(async () =>
    assertRight('New aboard', await phone.page.getByRole('row').getByText('From the office').count(), 10),
  );
  const work = `A day of ${commands.length} steps and 10 new work orders, over the slow link`;
  return [under(work, kilobytes, 200, 'KB'), under(work, seconds, 60, 's')];
}

/** The app is loaded afresh each time, by turns with no link and with the slow one. */
async function openKeptPage({ equipment: [, asset] }: LargeVessel, { link, page }: Phone): Promise<Finding> {
  const took = { cut: [] as number[], slow: [] as number[] };
  for (const way of times(OPENINGS).flatMap(() => ['cut', 'slow'] as const)) {
    if (way === 'cut') link.cut();
    else link.restore(SLOW);
    await page.goto('/dashboard/outbox');
    await page
      .getByRole('main')
      .getByText(way === 'cut' ? 'No link' : 'Slow link', { exact: true })
      .waitFor();
    const start = performance.now();
    await page.goto(pages.asset(String(asset?.id)));
    await page.getByText('Half-yearly service').first().waitFor();
    took[way].push(performance.now() - start);
  }
  const [cut = 0, slow = 0] = [took.cut, took.slow].map((all) => all.sort((a, b) => a - b)[(OPENINGS - 1) / 2]);
  const measured = `${figure(slow)} ms, and ${figure(cut)} ms with no link`;
  return {
    work: 'The app opened at a kept page, over the slow link, p50',
    measured,
    target: '1.2 times',
    met: slow <= 1.2 * cut,
  };
}

/** A phone in a real browser, behind a relay that counts every byte. It has a company of its own. */
export async function slowLink(folder: string): Promise<Finding[]> {
  await rm(folder, { recursive: true, force: true });
  const installation = await Installation.start(folder);
  const admin = await Member.signIn(installation.url, ADMIN_EMAIL);
  const ship = await makeLargeVessel(admin);
  await untilHandled(installation);

  const phone = await Phone.signedIn(installation.url, ship.master);
  await phone.isInStep();
  const copy = under(
    `First copy of ${ASSETS} assets and ${figure(STOCK_LINES)} stock lines, with the app`,
    (phone.link.bytes.up + phone.link.bytes.down) / 1000,
    5000,
    'KB',
  );
  const findings = [copy, ...(await exchangeADay(admin, ship, phone)), await openKeptPage(ship, phone)];
  await phone.close();
  await installation.stop();
  return findings;
}
