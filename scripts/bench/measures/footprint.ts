import { setTimeout as delay } from 'node:timers/promises';
import { Browsers } from '@fairlead/testing';
import type { Page } from 'playwright-core';
import type { Company } from '../company/company';
import { type Finding, under } from '../findings';

const SETTLING_MS = 20_000;

export async function idleMemory({ installation }: Company): Promise<Finding[]> {
  await delay(SETTLING_MS);
  return [under('`fairlead start` with its NATS, idle', await installation.megabytes(), 400, 'MB')];
}

/** All that crosses the wire until the page falls quiet: headers, code, fonts and data, with nothing cached. */
async function kilobytesFor(page: Page, path: string): Promise<number> {
  const sizes: Promise<number>[] = [];
  page.on('requestfinished', (request) => {
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.getByRole('heading', { level: 1 }).waitFor();
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

export async function firstLoads({ installation, admin }: Company): Promise<Finding[]> {
  const browsers = await Browsers.launch(installation.url);
  const storageState = await (await browsers.signedIn(admin)).context().storageState();
  const signIn = await kilobytesFor(await browsers.newPage(), '/auth');
  const dashboard = await kilobytesFor(await browsers.newPage({ storageState }), '/dashboard');
  await browsers.close();
  return [
    under('First load of the sign-in page', signIn, 250, 'KB'),
    under('First load of the dashboard', dashboard, 450, 'KB'),
  ];
}
