import { readFile } from 'node:fs/promises';
import { documents, pages, vendors } from '@fairlead/contracts';
import { accessibilityFaults, Browsers, Company, pick } from '@fairlead/testing';

let given: Company;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open({ apart: ['gateway', 'gateway'] });
  // The browser is on the second gateway, while the API calls go through the first.
  browsers = await Browsers.launch(given.product.processOf('gateway', 1).url);
  await given.rule({ levels: [{ role: 'approver' }] });
});
afterEach(async () => {
  await browsers.closePages();
  expect(browsers.errors).toEqual([]);
});
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

test("an approver's open browser shows a new order and its notification without a reload", async () => {
  const page = await browsers.signedIn(await given.member('approver'));
  await page.goto('about:blank');
  const socket = page.waitForEvent('websocket');
  const connected = socket.then((opened) => opened.waitForEvent('framereceived'));
  await page.goto('/dashboard/purchasing/my-approvals');
  await Promise.all([page.getByText('Nothing is waiting on you').waitFor(), connected]);
  await page.evaluate(() => (window.sameLoad = true));

  const order = await given.submittedOrder();
  await page.getByRole('heading', { name: order.number }).waitFor();
  await page.getByRole('button', { name: 'Notifications, 1 unread' }).click();
  await page.getByRole('menuitem', { name: `${order.number} is waiting for your approval` }).click();

  await page.getByRole('button', { name: 'Notifications, 0 unread' }).waitFor();
  expect(page.url()).toContain(pages.orderApproval(order.id));
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test('a file dropped on a record that search found is previewed, dated, downloaded and renewed', async () => {
  await given.admin.call(vendors.create, { code: 'BRG', name: 'Bjørn Rigging' });
  const page = await browsers.signedIn(given.admin);
  await page.getByRole('navigation', { name: 'Main' }).waitFor();
  await page.keyboard.press('Control+k');
  await pick(page, 'Page or record', 'Rigging');

  await page.getByRole('textbox', { name: 'Comment' }).fill('Certificate asked for');
  await page.getByRole('button', { name: 'Post comment' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Certificate asked for' }).waitFor();

  const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } });
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'Prüfung.png'));
    return transfer;
  }, Array.from(photo));
  await page.getByRole('group', { name: 'Upload' }).dispatchEvent('drop', { dataTransfer });
  await page.getByRole('link', { name: 'Prüfung.png' }).first().click();
  await page.waitForFunction(() => document.querySelector('img[alt="Prüfung.png"]')?.naturalWidth === 40);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  const download = await downloading;
  expect([download.suggestedFilename(), await readFile(await download.path())]).toEqual(['Prüfung.png', photo]);

  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Sling test');
  await page.getByLabel('Valid through').fill('2020-02-14');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('heading', { level: 1, name: 'Sling test' }).waitFor();

  await page.goto(`${pages.expiryCalendar}/2020-02`);
  await page.getByRole('listitem').filter({ hasText: '14 Feb' }).getByText('Overdue: Sling test').waitFor();
  await page.getByRole('link', { name: 'Renew' }).click();
  await page.getByLabel('Valid through').fill('2090-02-14');
  await page.locator('input[type=file]').setInputFiles({ name: 'new.txt', mimeType: 'text/plain', buffer: photo });
  await page.getByText('Version 2 uploaded').waitFor();
  expect((await given.admin.call(documents.list, {})).items).toMatchObject([
    { title: 'Sling test', recordLabel: 'BRG Bjørn Rigging', expiresOn: '2090-02-14', fileVersion: 2 },
  ]);

  await page.goto(`${pages.auditTrail}?action=renewed`);
  await page.getByRole('row').filter({ hasText: 'Sling test' }).waitFor();
  await page.getByRole('button', { name: 'Verify the trail' }).click();
  await page.getByText('The trail is intact').waitFor();
});

test('an uploaded page is saved, and never run', async () => {
  const html = '<script>localStorage.setItem("ran", "yes")</script>';
  const { id } = await given.admin.upload(documents.create, { fileName: 'page.html' }, html);
  const { url } = await given.admin.call(documents.link, { id, preview: true });
  const page = await browsers.newPage();
  await page.goto('/auth');

  await Promise.all([page.waitForEvent('download'), page.evaluate((to) => location.assign(to), url)]);
  expect(await page.evaluate(() => localStorage.getItem('ran'))).toBeNull();
});
