import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { accessibilityFaults, Browsers, Company, eventually, NARROW, scrollsSideways, WIDE } from '@fairlead/testing';
import { areas } from '../record-pages';

const LOOKS = [
  { size: 'wide', colourMode: 'light', viewport: WIDE },
  { size: 'narrow', colourMode: 'dark', viewport: NARROW },
];
const wanted = new RegExp(process.env.PAGES ?? '');

let given: Company;
let browsers: Browsers;
const recordPages: string[] = [];

beforeAll(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);
  await given.rule({ to: '1000' });
  for (const pagesOf of areas) recordPages.push(...(await pagesOf(given)));
});
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

/** Goes there as the back button does. Loading the app afresh for each page would take several times as long. */
async function open(page, path) {
  for (const [to, heading] of [
    ['/between-pages', 'visible'],
    [path, 'hidden'],
  ]) {
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, to);
    if (path !== '/no-such-page')
      await page.getByRole('heading', { name: 'Page not found' }).waitFor({ state: heading });
  }
  await page.locator('h1').waitFor();
}

async function settle(page) {
  await page.waitForFunction(() => !document.querySelector('.chakra-skeleton, .chakra-spinner'));
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  });
}

async function faultsOn(page, path, { size, colourMode, viewport }) {
  await page.setViewportSize(viewport);
  await page.evaluate((mode) => {
    document.documentElement.className = document.documentElement.style.colorScheme = mode;
  }, colourMode);
  await settle(page);

  if (process.env.SCREENSHOTS) {
    await mkdir(process.env.SCREENSHOTS, { recursive: true });
    const name = `${size}${path.replace(/[\da-f-]{36}/, (id) => id.slice(-4)).replace(/\W+/g, '-')}.png`;
    await page.screenshot({ path: join(process.env.SCREENSHOTS, name) });
  }
  const failed = await page.getByText(/This (didn't load|can't be opened)|This page didn't load/).count();
  return [
    ...(failed ? ['failed'] : []),
    ...((await scrollsSideways(page)) ? ['scrolls sideways'] : []),
    ...(await accessibilityFaults(page)),
  ].map((fault) => `${path} (${size}) ${fault}`);
}

test('wide and light, then narrow and dark, every page has a heading, fits, and gives axe nothing serious', async () => {
  const page = await browsers.signedIn(given.admin);
  const menu = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { includeHidden: true });
  await menu.first().waitFor();
  const menuPages = await menu.evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(menuPages).toContain('/dashboard/inventory/movements');

  const faults = [];
  for (const path of [...menuPages, ...recordPages].filter((path) => wanted.test(path))) {
    await open(page, path);
    for (const look of LOOKS) faults.push(...(await faultsOn(page, path, look)));
  }
  expect([...faults, ...browsers.errors]).toEqual([]);
}, 900_000);

test('the API reference lists the routes', async () => {
  const page = await browsers.newPage();
  await page.goto('/api/docs');

  // A long list is drawn only where it is in view.
  await eventually(async () => {
    await page.mouse.wheel(0, 400);
    await page.getByText('Raise a draft order').waitFor({ timeout: 250 });
  });
  expect(browsers.errors).toEqual([]);
});
