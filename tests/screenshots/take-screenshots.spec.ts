import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crew, jobLogs, jobs, pages, purchaseOrders, vendorBills, workOrders } from '@fairlead/contracts';
import { Browsers, type Member, SampleCompany, workspaceRoot } from '@fairlead/testing';
import { settle } from '../sweeps/page-faults';

/** The help's style sheet keeps room for this shape. */
const VIEWPORT = { width: 1280, height: 800 };
const MOST_BYTES = 70_000;

let sample: SampleCompany;
let browsers: Browsers;
let admin: Member;

const first = async (list, filters) => (await admin.call(list, { ...filters, limit: 1 })).items[0].id;
const lateOrder = () => first(purchaseOrders.list, { late: true });

/** Each picture of the user's guide, with the role that takes it and its address. */
const PICTURES = [
  ['dashboard', 'admin', () => '/dashboard'],
  ['order', 'buyer', async () => pages.purchaseOrder(await lateOrder())],
  ['approval', 'admin', () => '/dashboard/purchasing/my-approvals'],
  ['receive', 'storekeeper', async () => `/dashboard/inventory/create-grn?order=${await lateOrder()}`],
  ['work-order', 'maintainer', async () => pages.workOrder(await first(workOrders.list, { q: 'steering pump' }))],
  ['readiness', 'crewing', () => '/dashboard/marine'],
  ['matrix', 'crewing', () => '/dashboard/cert-matrix'],
  ['rest-hours', 'crewing', async () => pages.restHours(await first(crew.list, { aboard: true }))],
  ['daily-log', 'approver', async () => pages.jobLog(await first(jobLogs.list, { status: 'submitted' }))],
  ['telemetry', 'maintainer', () => pages.telemetry],
  ['invoice-work', 'accountant', async () => `${pages.contract(await contractWithWork())}/invoice`],
  ['held-bill', 'approver', async () => pages.vendorBill(await first(vendorBills.list, { status: 'held' }))],
  ['spend', 'accountant', () => `${pages.report('spend')}?period=last-12-months`],
  ['imports', 'admin', () => pages.imports],
] as const;

async function contractWithWork() {
  const { items } = await admin.call(jobLogs.list, { unbilled: true, limit: 1 });
  const { activities } = await admin.call(jobLogs.get, { id: items[0].id });
  return (await admin.call(jobs.get, { id: activities.find(({ jobId }) => jobId).jobId })).contractId;
}

beforeAll(async () => {
  sample = await SampleCompany.start();
  await sample.loaded();
  admin = await sample.member('admin');
  browsers = await Browsers.launch(sample.process.url);
}, 660_000);
afterEach(() => browsers.closePages());
afterAll(async () => {
  await browsers?.close();
  await sample.close();
});

test.each(PICTURES)('%s', async (name, role, address) => {
  const page = await browsers.signedIn(sample.signInOf(role), { viewport: VIEWPORT, timezoneId: 'Europe/Amsterdam' });
  await page.goto(await address(), { waitUntil: 'networkidle' });
  await settle(page);

  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
  const picture = Buffer.from(data, 'base64');
  await writeFile(join(workspaceRoot, 'docs/guide/images', `${name}.webp`), picture);

  expect(picture.length).toBeLessThan(MOST_BYTES);
  expect(browsers.errors.splice(0)).toEqual([]);
});
