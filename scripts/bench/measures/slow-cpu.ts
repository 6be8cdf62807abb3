import { pages, purchaseOrders } from '@fairlead/contracts';
import { Browsers, NARROW } from '@fairlead/testing';
import type { Page } from 'playwright-core';
import { type Company, MASTER_EMAIL, nth } from '../company/company';
import { assertRight, type Finding, under } from '../findings';
import { percentile, upTo } from '../timing';

const SLOWED_BY = 4;
const OPENINGS = 5;
const LINES = 200;
const KEYSTROKES = 40;
/** Up to this, an answer to a key is felt as immediate. */
const NO_LAG_MS = 100;

const NEXT_PAINT = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => performance.now())';

/** Today is usable once its panels are drawn and none of them is still loading. */
const NOTE_WHEN_USABLE = `window.usableAt = new Promise((resolve) => {
  const watch = new MutationObserver(() => {
    const main = document.querySelector('main');
    if (!main?.textContent.includes('May we sail?') || main.querySelector('[aria-label=Loading]')) return;
    watch.disconnect();
    resolve(${NEXT_PAINT});
  });
  watch.observe(document, { childList: true, subtree: true });
})`;

const NOTE_LAGS = `window.lags = [];
  addEventListener('keydown', ({ timeStamp }) => lags.push(${NEXT_PAINT}.then((now) => now - timeStamp)), true)`;

async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWED_BY });
}

async function openToday(page: Page): Promise<number> {
  await page.goto('/dashboard', { waitUntil: 'commit' });
  return page.evaluate<number>('usableAt');
}

/** Cold is a phone that holds only a session. Warm is the same phone again, once it keeps the app and her copy. */
async function today(browsers: Browsers): Promise<Finding[]> {
  const [cold, warm]: [number[], number[]] = [[], []];
  const storageState = await (await browsers.signedIn({ email: MASTER_EMAIL })).context().storageState();
  while (cold.length < OPENINGS) {
    await browsers.closePages();
    const page = await browsers.newPage({ storageState, viewport: NARROW, serviceWorkers: 'allow' });
    await page.addInitScript(NOTE_WHEN_USABLE);
    await slowDown(page);
    cold.push(await openToday(page));
    while (cold.length === OPENINGS && warm.length < OPENINGS) {
      const mark = page.getByRole('link', { name: /^Outbox: (All sent|Slow link)/ });
      await mark.first().waitFor({ timeout: 120_000 });
      warm.push(await openToday(page));
    }
  }
  await browsers.closePages();
  return [
    under('Today, cold, on a slowed CPU, p50', percentile(cold, 0.5), 2000, 'ms'),
    under('Today, warm, on a slowed CPU, p50', percentile(warm, 0.5), 1000, 'ms'),
  ];
}

/** From each key going down until the page is next painted. */
async function typing(browsers: Browsers, { buyer, vendorIds, smallStore }: Company): Promise<Finding> {
  const { warehouseId, itemIds } = smallStore;
  const lines = upTo(LINES).map((line) => ({ itemId: nth(itemIds, line), quantity: '2', unitPrice: '10' }));
  const { id } = await buyer.call(purchaseOrders.create, { vendorId: nth(vendorIds, 0), warehouseId, lines });
  const page = await browsers.signedIn(buyer);
  page.setDefaultTimeout(120_000);
  await page.goto(`${pages.purchaseOrder(id)}/edit`);
  const quantity = page.locator(`[name="lines.${LINES / 2}.quantity"]`);
  await quantity.focus();
  await page.waitForLoadState('networkidle');

  await slowDown(page);
  await page.evaluate(NOTE_LAGS);
  const keys = upTo(KEYSTROKES).map((stroke) => (stroke % 2 ? '7' : 'Backspace'));
  for (const key of keys) await page.keyboard.press(key, { delay: 200 });
  const lags = await page.evaluate<number[]>('Promise.all(lags)');
  assertRight('The quantity typed', await quantity.inputValue(), '7');
  return under(`A keystroke in ${LINES} lines, on a slowed CPU, p95`, percentile(lags, 0.95), NO_LAG_MS, 'ms');
}

export async function onASlowCpu(company: Company): Promise<Finding[]> {
  const browsers = await Browsers.launch(company.installation.url);
  const findings = [...(await today(browsers)), await typing(browsers, company)];
  await browsers.close();
  return findings;
}
