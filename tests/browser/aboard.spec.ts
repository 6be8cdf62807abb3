import { readFile } from 'node:fs/promises';
import {
  aboardDevices,
  documents,
  jobLogs,
  meters,
  pages,
  pmSchedules,
  requisitions,
  restHours,
  steps,
  stockCounts,
  stockIssues,
  vesselCopy,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays, pick, signIn, WIDE } from '@fairlead/testing';
import '../aboard/harbour';
import '../aboard/lists';
import '../aboard/safety';
import '../aboard/signing';
import '../aboard/upgrade';
import { chance } from '../aboard/chance';
import { admin, given, jobUnderWay, phoneOf, reconnect, shop, signedOn, vesselInService } from '../aboard/set-up';
import { journey } from '../journeys/journey';
import { field, fill, follow, idOf, press, sees } from './steps';

const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
const tap = (page, name) => page.getByRole('main').getByText(name).first().click();

/** A picture as large as a phone's camera makes. */
async function photo(page) {
  const draw = () => {
    const pen = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 }).getContext('2d');
    for (let at = 0; at < 1200; at++) {
      pen.fillStyle = `hsl(${at * 47} 70% 50%)`;
      pen.fillRect((at % 40) * 100, Math.floor(at / 40) * 100, 100, 100);
    }
    return pen.canvas.toDataURL('image/jpeg', 1).split(',')[1];
  };
  return { name: 'leak.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(await page.evaluate(draw), 'base64') };
}

/** Those who are limited to a vessel find her store chosen. */
async function issue(page, { item, warehouse }, quantity, { choosesStore = false } = {}) {
  await page.goto(pages.stockIssue('new'));
  if (choosesStore) await pick(page, 'Warehouse', warehouse.name);
  await pick(page, 'Item', item.name);
  await fill(page, { Quantity: quantity, Note: 'For the bilge pump' });
  await press(page, 'Post issue');
  await heading(page, 'New issue');
}

journey(
  'each kind of step is done with no link, outlasts the browser, and is stored once with its own time over a bad link',
  [aboardDevices.enrol, aboardDevices.checkIn, vesselCopy.changes, steps.send, steps.sendFilePart],
  async () => {
    const { vessel, engine, meter, place, master } = await vesselInService();
    const [job, hand, schedule] = [await jobUnderWay(vessel), await signedOn(vessel), await shop.service(meter, '250')];
    const order = await given.submittedOrder({ ...place, quantity: '10', unitPrice: '4' });
    const phone = await phoneOf(master);
    phone.link.cut();
    await phone.reopen();
    const { page } = phone;
    await heading(page, 'Today');
    await phone.shows('No link');

    await follow(page, 'Report a defect');
    await pick(page, 'Asset', engine.name);
    await fill(page, { 'What is wrong': 'Oil leak' });
    await press(page, 'Report defect');
    await sees(page, 'It is stored on this device');
    const picture = await photo(page);
    await page.locator('input[type=file]').first().setInputFiles(picture);
    await phone.shows('2 waiting');
    await follow(page, 'Done');
    await page.waitForURL(`**${pages.workOrder('*')}`);
    await sees(page, 'Not sent');
    const defectId = idOf(page);
    await page.goto(`${pages.workOrder(defectId)}/work`);
    await fill(page, { Hours: '2', Findings: 'A split gasket' });
    await press(page, 'Complete work');
    await phone.shows('3 waiting');

    await page.goto(pages.meter(meter.id));
    await press(page, 'Read');
    await fill(page, { 'The meter shows': '255' });
    await press(page, 'Record reading');
    await phone.shows('4 waiting');
    await page.goto('/dashboard');
    await tap(page, '250 h service');
    await fill(page, { Hours: '1' });
    await press(page, 'Complete work');
    await phone.shows('6 waiting');

    await page.goto('/dashboard');
    await tap(page, order.vendorName);
    await fill(page, { Accepted: '6' });
    await press(page, 'Post receipt');
    await phone.shows('7 waiting');
    await issue(page, place, '3');

    await page.goto(pages.stockCount('new'));
    await press(page, 'Make the sheet');
    await page.getByRole('group', { name: /^Line/ }).getByLabel('Counted').fill('12');
    await press(page, 'Save and review');
    await press(page, 'Post differences');
    await page.getByRole('dialog').getByRole('button', { name: 'Post differences' }).click();
    await phone.shows('11 waiting');

    await page.goto('/dashboard');
    await follow(page, 'Ask for parts');
    await pick(page, 'Item', place.item.name);
    await fill(page, { Quantity: '4' });
    await press(page, 'Send to purchasing');
    await phone.shows('12 waiting');

    const yesterday = inDays(-1);
    await page.goto(pages.newJobLog(vessel.assetId, yesterday));
    await fill(page, { Until: '2400', Opening: '42000', Burnt: '3600' });
    await press(page, 'Submit log');
    await phone.shows('13 waiting');

    await page.goto(pages.restHours(hand.id, yesterday.slice(0, 7)));
    await field(page, 'Watch pattern').selectOption('Six on, from 00 and 12');
    for (const label of ['First day', 'Last day']) await field(page, label).selectOption(yesterday);
    await press(page, 'Fill');
    await press(page, 'Save the hours');
    await phone.shows('14 waiting');
    expect(await admin.all(workOrders.list, { assetId: engine.id })).toEqual([]);

    await phone.reopen('/dashboard/outbox');
    await phone.shows('14 waiting');
    const reconnected = new Date().toISOString();
    await reconnect(phone, undefined, { loses: chance(12, 21) });
    expect(phone.link.losses.up).toBeGreaterThan(0);
    expect(phone.link.losses.down).toBeGreaterThan(0);

    const work = await admin.all(workOrders.list, { assetId: engine.id });
    expect(work.map(({ title, status }) => `${title}: ${status}`).sort()).toEqual([
      '250 h service: completed',
      'Oil leak: completed',
    ]);
    const defect = await admin.call(workOrders.get, { id: defectId });
    expect(defect).toMatchObject({
      findings: 'A split gasket',
      labour: [{ hours: '2' }],
      completedBy: { id: master.id },
    });
    const [attached, ...others] = await admin.all(documents.list, { recordId: defectId });
    expect([attached.size < picture.buffer.length / 3, others]).toEqual([true, []]);
    expect(await admin.call(pmSchedules.get, schedule)).toMatchObject({ nextDueReading: '500' });
    const readings = await admin.all(meters.readings, { id: meter.id });
    expect(readings.map(({ value }) => value)).toEqual(['255', '100']);
    expect([defect.completedAt, readings[0].at, reconnected].sort()).toEqual([
      defect.completedAt,
      readings[0].at,
      reconnected,
    ]);
    // Ten, six received and three issued make thirteen, of which the count found twelve.
    expect(await admin.stockOf(place)).toMatchObject({ onHand: '12', value: '48.00' });
    expect(await admin.all(stockCounts.list, { warehouseId: place.warehouse.id })).toMatchObject([
      { status: 'posted', value: '-4.00' },
    ]);
    expect(await admin.all(requisitions.list, { warehouseId: place.warehouse.id })).toMatchObject([
      { raisedBy: { id: master.id } },
    ]);
    expect(await admin.all(jobLogs.list, { assetId: vessel.assetId })).toMatchObject([
      { date: yesterday, status: 'submitted', fuelClosing: '38400', jobNumbers: job.number },
    ]);
    const { days } = await admin.call(restHours.sheet, { id: hand.id, month: yesterday.slice(0, 7) });
    expect(days.filter(({ work }) => work)).toMatchObject([{ date: yesterday, workHours: '12' }]);
  },
  240_000,
);

test('a mistyped step is corrected before it is sent', async () => {
  const { place, master } = await vesselInService();
  const phone = await phoneOf(master);
  const { page } = phone;
  phone.link.cut();
  await issue(page, place, '8');
  await follow(page, 'Not sent');
  await press(page, 'Correct');
  expect(await field(page, 'Quantity').inputValue()).toBe('8');
  await fill(page, { Quantity: '3' });
  await press(page, 'Post issue');
  await phone.shows('1 waiting');
  await reconnect(phone);
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '7' });
});

test('a refused step keeps what was typed and is mended, and a field that both sides changed is chosen', async () => {
  const { engine, place, master } = await vesselInService();
  const order = await admin.call(workOrders.create, { assetId: engine.id, title: 'Change the oil' });
  const phone = await phoneOf(master);
  const { page } = phone;
  phone.link.cut();
  await issue(page, place, '8');
  await page.goto(`${pages.workOrder(order.id)}/work`);
  await fill(page, { Findings: 'Water in the oil', 'Downtime in hours': '3' });
  await press(page, 'Complete work');
  await phone.shows('2 waiting');

  await admin.issues(place, '5');
  await admin.call(workOrders.update, { id: order.id, findings: 'Sample sent', priority: 'high' });
  await reconnect(phone, '2 refused');
  await sees(page, /Only 5/);
  await sees(page, 'was made “Sample sent” ashore');
  await press(page, 'Keep mine');
  await phone.shows('1 refused');
  await press(page, 'Mend');
  expect(await field(page, 'Note').inputValue()).toBe('For the bilge pump');
  await fill(page, { Quantity: '5' });
  await press(page, 'Post issue');
  await phone.isInStep();

  expect(await admin.stockOf(place)).toMatchObject({ onHand: '0' });
  await eventually(async () =>
    expect(await admin.call(workOrders.get, order)).toMatchObject({
      status: 'completed',
      findings: 'Water in the oil',
      downtimeHours: '3',
      priority: 'high',
    }),
  );
});

test("with no link, search and unopened pages work, and what needs the server's word says so", async () => {
  const { vessel, engine, master } = await vesselInService();
  const draft = { recordId: engine.id, fileName: 'manual.txt', title: 'Engine manual' };
  const manual = await admin.upload(documents.create, draft, 'Bleed the filter first.');
  await admin.call(documents.update, { id: manual.id, keptAboard: true });
  const order = await admin.call(workOrders.create, { assetId: engine.id, title: 'Change the oil', dueOn: inDays(2) });
  const phone = await phoneOf(master);
  const { page } = phone;
  await page.goto('/dashboard/outbox');
  await sees(page, 'Ready with no link');
  await page.getByText('still to come').waitFor({ state: 'hidden' });
  phone.link.cut();

  await page.goto('/dashboard');
  await phone.shows('No link');
  await page.keyboard.press('Control+k');
  await fill(page, { 'Page or record': 'change oil' });
  await page.getByRole('option', { name: order.number }).click();
  await press(page, 'Defer');
  await fill(page, { 'New due date': inDays(30), Reason: 'No oil aboard' });
  await press(page, 'Ask for approval');
  await sees(page, "This needs the server's word");

  await page.goto(`${pages.vessel(vessel.id)}/equipment`);
  await tap(page, engine.name);
  await follow(page, 'Engine manual');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(await readFile(await download.path(), 'utf8')).toBe('Bleed the filter first.');

  await page.goto('/dashboard');
  await follow(page, 'Print a blank permit');
  await sees(page, 'Permit to work: Enclosed entry');
});

test('two tabs share one outbox, and steps outlast a sign-in that has run out', async () => {
  const { place, master } = await vesselInService();
  const phone = await phoneOf(master);
  const { page } = phone;
  phone.link.cut();
  const second = await page.context().newPage();
  await Promise.all([issue(page, place, '1'), second.goto('/dashboard')]);
  await issue(second, place, '2');
  await phone.shows('2 waiting');
  await second.close();

  await given.product.setClock(`${inDays(40)}T12:00:00Z`);
  try {
    await reconnect(phone, 'Sign in to send');
    await follow(page, 'sign in again');
    await signIn(page, master);
    await phone.isInStep();
  } finally {
    await given.product.setClock();
  }
  expect(await admin.all(stockIssues.list, { warehouseId: place.warehouse.id })).toMatchObject([
    { date: inDays(0) },
    { date: inDays(0) },
  ]);
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '7' });
});

/** All that the browser holds for the app, as text. */
const allStored = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const held = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        held.push(await result(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(held, (_key, value) =>
      value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value,
    );
  });

journey(
  'the crew change over by PIN with no link, and a lost tablet is cut off and wipes itself',
  [aboardDevices.cutOff],
  async () => {
    const { vessel, engine, place, master } = await vesselInService();
    const engineer = await given.member('maintainer', [], [vessel.assetId]);
    const phone = await phoneOf(master);
    const { page } = phone;
    const nameOf = ({ session }) => session.user.name;
    async function choosePin(pin) {
      await fill(page, { 'New PIN': pin, 'The same again': pin });
      await press(page, 'Use this PIN');
    }
    async function givePin(member, pin) {
      await press(page, nameOf(member));
      await fill(page, { PIN: pin });
      await press(page, 'Open');
    }
    /** A reload locks a shared device, so these go by the links on the page. */
    async function issuesOne() {
      await page.getByRole('navigation', { name: 'Aboard' }).getByText('Today').click();
      await follow(page, 'Issue parts');
      await pick(page, 'Item', place.item.name);
      await fill(page, { Quantity: '1' });
      await press(page, 'Post issue');
      await heading(page, 'New issue');
    }
    async function handOver() {
      await page.getByRole('link', { name: /^Outbox:/ }).click();
      await press(page, 'Hand over');
    }

    await page.goto('/dashboard/outbox');
    await press(page, 'Set a PIN');
    await choosePin('274913');
    await press(page, 'Hand over');
    await follow(page, 'Not listed? Sign in with your password');
    await signIn(page, engineer);
    await choosePin('805526');
    await phone.isInStep();

    phone.link.cut();
    await issuesOne();
    await handOver();
    await heading(page, 'Who are you?');
    const stored = await allStored(page);
    expect(stored).toContain(nameOf(master));
    for (const secret of [engine.name, place.item.name, 'refreshToken', 'signing'])
      expect(stored).not.toContain(secret);
    await givePin(master, '805526');
    await sees(page, 'That is not your PIN.');
    await press(page, 'I am someone else');
    await givePin(master, '274913');
    await issuesOne();
    await phone.shows('2 waiting');

    phone.link.restore();
    await page.getByRole('link', { name: /^Outbox:/ }).click();
    await press(page, 'Send now');
    await phone.isInStep();
    const issues = await admin.all(stockIssues.list, { warehouseId: place.warehouse.id, sort: 'number' });
    expect(issues.map(({ postedBy }) => postedBy.id)).toEqual([engineer.id, master.id]);
    await press(page, 'Hand over');

    const office = await phoneOf(admin, { keepsNothing: true, viewport: WIDE });
    await office.page.goto(`/dashboard/marine/devices-aboard?aboardId=${vessel.assetId}`);
    await office.page.getByRole('main').getByRole('row').getByRole('button', { name: 'Cut off' }).click();
    await press(office.page, 'Cut off');
    await sees(office.page, 'The device is cut off');
    await page.reload();
    await page.waitForURL('**/auth');
    expect(await allStored(page)).not.toContain(nameOf(master));
    await eventually(async () =>
      expect(await admin.all(aboardDevices.list, { aboardId: vessel.assetId })).toMatchObject([{ status: 'wiped' }]),
    );
  },
);

test('someone from the office takes a vessel along, and is warned before signing out with a step unsent', async () => {
  const { vessel, place } = await vesselInService();
  const inspector = await given.member('maintainer');
  const phone = await phoneOf(inspector, { keepsNothing: true, viewport: WIDE });
  const { page } = phone;
  await page.goto('/dashboard/outbox');
  await pick(page, 'Take a vessel along', vessel.name);
  await phone.isInStep();
  phone.link.cut();
  await issue(page, place, '2', { choosesStore: true });

  await page.getByRole('button', { name: inspector.session.user.name }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await sees(page, 'One step of yours is not sent');
  await press(page, 'Sign out anyway');
  await page.waitForURL('**/auth');

  phone.link.restore();
  await signIn(page, inspector);
  await eventually(async () => expect(await admin.stockOf(place)).toMatchObject({ onHand: '8' }));
});

test('a toast leaves the bottom bar free', async () => {
  const { place, master } = await vesselInService();
  const { page } = await phoneOf(master);
  await page.goto(pages.stockIssue('new'));
  await pick(page, 'Item', place.item.name);
  await fill(page, { Quantity: '1' });
  await press(page, 'Post issue');

  const bar = await page.getByRole('navigation', { name: 'Aboard' }).boundingBox();
  await eventually(async () => {
    const { y, height } = await page.locator('[data-scope=toast][data-part=root]').first().boundingBox();
    expect(y + height).toBeLessThan(bar.y);
  });
});
