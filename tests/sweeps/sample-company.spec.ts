import {
  assets,
  crew,
  devices,
  invoices,
  items,
  jobs,
  latestReadings,
  purchaseOrders,
  readiness,
  stock,
  users,
  vessels,
  workOrders,
} from '@fairlead/contracts';
import { Browsers, eventually, inParallel, Member, PASSWORD, runFairlead, SampleCompany } from '@fairlead/testing';
import fc from 'fast-check';
import { endsSessions, realIds, routed, seed, sendAsItIs } from './bad-requests';
import { fixedRoutes } from './fixed-routes';
import { farDatedInput, hostileFile, hostileInput } from './hostile-input';
import { faultsOnPages, faultsOnSignIn, open, settle, unfitTextOn } from './page-faults';

const DAY_MS = 86_400_000;

const CARDS = {
  admin: ['Waiting on you', 'Maintenance', 'Crew', 'Purchasing and stores', 'Billing', 'Expiries'],
  buyer: ['Maintenance', 'Purchasing and stores', 'Billing', 'Expiries'],
  approver: ['Waiting on you', 'Expiries'],
  storekeeper: ['Purchasing and stores', 'Expiries'],
  maintainer: ['Waiting on you', 'Maintenance', 'Purchasing and stores', 'Expiries'],
  accountant: ['Waiting on you', 'Billing', 'Expiries'],
  crewing: ['Crew', 'Expiries'],
  master: ['Waiting on you', 'Maintenance', 'Crew', 'Purchasing and stores', 'Expiries'],
  auditor: ['Maintenance', 'Purchasing and stores', 'Billing', 'Expiries'],
};

let sample: SampleCompany;
let browsers: Browsers;

beforeAll(async () => {
  sample = await SampleCompany.start();
  await sample.loaded();
  browsers = await Browsers.launch(sample.process.url);
}, 660_000);
afterEach(async () => {
  await browsers.closePages();
  expect(browsers.errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browsers?.close();
  await sample.close();
});

async function dashboardOf(role) {
  const page = await browsers.signedIn(sample.signInOf(role));
  if (role === 'master') {
    await page.getByRole('heading', { name: 'Today', level: 1 }).waitFor();
    await page.getByRole('button', { name: 'All pages' }).click();
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Dashboard' }).click();
  }
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
  await settle(page);
  return page;
}

function menuOf(page) {
  const menu = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { includeHidden: true });
  return menu.evaluateAll((links) => links.map((link) => link.getAttribute('href')));
}

const cardOf = (page, name) => page.locator('section', { has: page.getByRole('heading', { name }) });

test('it loads with progress and no complaint, and has a fleet, a crew and a year of work', async () => {
  expect(sample.process.output).toMatch(/ 0% .* [1-9]\d% .*100% /s);
  expect(sample.process.output).not.toContain('"level"');

  const auditor = await sample.member('auditor');
  const count = async (list, filters = {}) => (await auditor.call(list, { ...filters, limit: 1 })).total;
  expect([await count(vessels.list), await count(crew.list)]).toEqual([10, 62]);
  expect(await count(items.list)).toBeGreaterThan(300);
  expect(await count(assets.list)).toBeGreaterThan(130);
  expect(await count(jobs.list)).toBeGreaterThan(60);

  const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
  for (const list of [purchaseOrders.list, stock.movements, workOrders.list, invoices.list]) {
    expect(await count(list, { from: daysAgo(370), to: daysAgo(320) })).toBeGreaterThan(0);
    expect(await count(list, { from: daysAgo(45) })).toBeGreaterThan(0);
  }

  const today = new Date().toLocaleDateString('sv-SE', { timeZone: 'Europe/Amsterdam' });
  const board = await auditor.call(readiness.board, { from: today, to: today });
  expect(board.items.filter(({ ready }) => !ready).map(({ code }) => code)).toEqual(['DUN', 'SAN']);
});

test('its books agree', async () => {
  expect(await runFairlead(['doctor'], sample.settings)).toMatchObject({ code: 0 });
});

test('its loggers keep publishing', async () => {
  const maintainer = await sample.member('maintainer');
  const [{ id }] = (await maintainer.call(devices.list, { code: 'AVO-LOG' })).items;
  const latest = async () => (await maintainer.call(latestReadings.ofDevice, { id })).rpm.at;
  const before = await latest();
  await eventually(async () => expect(await latest()).not.toBe(before));
});

test.each(Object.entries(CARDS))("the %s signs in as printed, and sees that role's cards", async (role, cards) => {
  const page = await dashboardOf(role);
  const titles = await page.getByRole('main').getByRole('heading', { level: 2 }).allTextContents();
  expect(titles.slice(0, titles.indexOf('Fleet today'))).toEqual(cards);
  expect(await page.getByText('Not available just now').count()).toBe(0);
});

test('each count on the dashboard is that of the rows it links to', async () => {
  const page = await dashboardOf('admin');
  const counts = {};
  for (const card of CARDS.admin) {
    for (const link of await cardOf(page, card).getByRole('link').all()) {
      const [, label, count] = /^(.*\S)\s+(\d+)$/s.exec(await link.innerText());
      counts[label] = { count: Number(count), to: await link.getAttribute('href') };
    }
  }
  const left = ['Orders to approve', 'Overdue work', 'Open alarms', 'Low stock', 'Overdue invoices', 'Logs to bill'];
  for (const label of [...left, 'Expired', 'Expiring within 30 days']) expect(counts[label].count).toBeGreaterThan(0);

  for (const [label, { count, to }] of Object.entries(counts)) {
    // An engine that runs hot raises and clears its alarm as the test goes on.
    await eventually(async () => {
      await open(page, to);
      await settle(page);
      const [, listed = '0'] = /(\d+) (rows?|waiting)\b/.exec(await page.getByRole('main').innerText()) ?? [];
      if (Number(listed) === count) return;
      await open(page, '/dashboard');
      expect(await page.getByRole('link', { name: label }).innerText()).toMatch(new RegExp(`\\s${listed}$`));
    });
  }
}, 300_000);

test.each(['Revenue', 'Spend', 'Fuel burnt'])('a month of %s is the total of the rows it links to', async (trend) => {
  const page = await dashboardOf('accountant');
  const bar = cardOf(page, trend).getByRole('listitem').nth(2).getByRole('link');
  const [, figure] = /: \D*([1-9][\d,.]+)$/.exec(await bar.getAttribute('title'));
  await bar.click();
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor({ state: 'hidden' });
  await page.getByRole('main').getByText(figure).first().waitFor();
});

test('every fixed route and every page of the menu fits, and gives axe nothing serious', async () => {
  const page = await dashboardOf('admin');
  const menuPages = await menuOf(page);
  expect(menuPages).toContain('/dashboard/inventory/movements');

  const paths = [...new Set([...fixedRoutes, ...menuPages.map((address) => address.split('?')[0])])];
  expect([...(await faultsOnSignIn(browsers, 'sample')), ...(await faultsOnPages(page, paths, 'sample'))]).toEqual([]);
}, 900_000);

const rolesWithLimits = Object.keys(CARDS).filter((role) => role !== 'admin');

test.each(rolesWithLimits)(
  "no page of the %s's menu fails, or asks for what that role is refused",
  async (role) => {
    const page = await dashboardOf(role);
    const faults = [];
    page.on('response', (response) => response.status() >= 400 && faults.push(`${page.url()} ${response.url()}`));
    const paths = await menuOf(page);
    expect(paths.length).toBeGreaterThan(10);

    for (const path of paths) {
      await open(page, path);
      await settle(page);
      faults.push(...(await unfitTextOn(page)).map((fault) => `${path} ${fault}`));
    }
    expect(faults).toEqual([]);
  },
  300_000,
);

test('the next start loads nothing, and prints the same sign-ins', async () => {
  const signIn = sample.signInOf('buyer');
  expect(await sample.process.stop()).toBe(0);
  sample.process.output = '';
  await sample.process.startAgain();
  await sample.loaded();

  expect(sample.process.output).not.toContain('Loading');
  expect(sample.signInOf('buyer')).toEqual(signIn);
  expect((await (await sample.member('buyer')).call(vessels.list, {})).total).toBe(10);
});

// It comes last, since what is not refused changes the sample. A request that takes 10 seconds gets 503.
test('dates centuries away and malformed input, on its real records, get no 500 and no hang within its memory', async () => {
  const [admin, email] = [await sample.member('admin'), 'sender@example.com'];
  const idsFor = await realIds(admin);
  await admin.call(users.create, { email, firstName: 'Bad', lastName: 'Input', roles: ['admin'], password: PASSWORD });
  const sender = await Member.signIn(sample.process.url, email);
  const failures = [];
  let accepted = 0;

  async function sweep(operations, inputOf, numRuns) {
    await inParallel(operations, 2, async (operation) => {
      const inputs = inputOf(operation, idsFor(operation));
      for (const [input, file] of inputs ? fc.sample(fc.tuple(inputs, hostileFile), { seed, numRuns }) : []) {
        const response = await sendAsItIs(sender, operation, input, file);
        await response.arrayBuffer();
        if (response.ok) accepted += 1;
        if (response.status >= 500)
          failures.push(`${response.status} ${operation.subject} ${JSON.stringify(input).slice(0, 300)}`);
      }
    });
  }
  const reads = routed.filter(({ method }) => method === 'GET');
  await sweep(reads, farDatedInput, 8);
  await sweep(
    routed.filter(({ method }) => method !== 'GET'),
    farDatedInput,
    6,
  );
  // What was stored with such dates is now read.
  await sweep(reads, farDatedInput, 3);
  await sweep(
    routed.filter((each) => !endsSessions(each)),
    hostileInput,
    2,
  );

  expect(failures).toEqual([]);
  expect(accepted).toBeGreaterThan(500);
  expect(await runFairlead(['doctor'], sample.settings)).toMatchObject({ code: 0 });
}, 900_000);
