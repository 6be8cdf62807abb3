import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { workOrders } from '@fairlead/contracts';
import { eventually, pick, workspaceRoot } from '@fairlead/testing';
import { fill, follow, press, sees } from '../browser/steps';
import { admin, given, phoneOf, vesselInService } from './set-up';

/** This build again, with a mark in its page that makes it another release to the browser. */
async function nextRelease() {
  const folder = join(given.product.folder, 'next-release');
  await cp(join(workspaceRoot, 'dist'), join(folder, 'dist'), { recursive: true });
  for (const name of ['package.json', 'node_modules']) await symlink(join(workspaceRoot, name), join(folder, name));
  const change = async (name, from, to) => {
    const path = join(folder, 'dist/web', name);
    await writeFile(path, (await readFile(path, 'utf8')).replace(from, to));
  };
  await change('index.html', '<html', '<html data-release="next"');
  await change('service-worker.js', /"revision":"\w+","url":"index.html"/, '"revision":"next","url":"index.html"');
  return folder;
}

test('a step that waits through an upgrade of the server and the app arrives once', async () => {
  const { engine, master } = await vesselInService();
  const phone = await phoneOf(master);
  const server = given.product.processOf('gateway');
  await server.stop();
  await phone.reopen();
  const { page } = phone;
  await follow(page, 'Report a defect');
  await pick(page, 'Asset', engine.name);
  await fill(page, { 'What is wrong': 'Oil weeps at the filter' });
  await press(page, 'Report defect');
  await sees(page, 'It is stored on this device');
  await sees(page, '(up to 20 MB)');

  // The app's files arrive before the step can leave, so it is still waiting when the new release starts.
  await page.context().route('**/api/**', (route) => route.abort());
  await server.startAgain(await nextRelease());
  try {
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await eventually(async () => {
      await follow(page, 'Work');
      await follow(page, 'Today');
      expect(await page.locator('html').getAttribute('data-release')).toBe('next');
    });
    await phone.shows('1 waiting');

    await page.context().unrouteAll();
    await page.goto('/dashboard/outbox');
    await phone.isInStep();
    expect(await admin.all(workOrders.list, { assetId: engine.id })).toMatchObject([
      { title: 'Oil weeps at the filter' },
    ]);
  } finally {
    await server.stop();
    await server.startAgain();
  }
});
