import {
  alarmRules,
  alarms,
  assets,
  assetSettings,
  documents,
  meters,
  pages,
  pmSchedules,
  readiness,
  workOrders,
} from '@fairlead/contracts';
import { eventually, Fleet, inDays, NARROW, pick, Seafaring, Workshop } from '@fairlead/testing';
import { field, fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, browsers, given, page } from './set-up';

const ONE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

let sea: Seafaring;
let shop: Workshop;
/** The second person, on a phone. */
let master;

beforeAll(async () => {
  [sea, shop] = [new Seafaring(given), new Workshop(given)];
  master = await browsers.signedIn(await given.member('master'), { viewport: NARROW });
});

async function withNoSteering(code) {
  const vessel = await sea.soundVessel([], { code });
  const gear = await shop.asset({
    code: `${code}-STG`,
    name: 'Steering gear',
    parentId: vessel.assetId,
    criticality: 'critical',
  });
  const defect = await admin.call(workOrders.reportDefect, {
    assetId: gear.id,
    title: 'No steering',
    priority: 'urgent',
  });
  return { vessel, gear, defect };
}

const isReady = async ({ id }) => (await admin.call(readiness.ofVessel, { id })).ready;

journey(
  'a defect that stops her is cancelled only by two people',
  [workOrders.cancel, workOrders.approveDeferral],
  async () => {
    const { vessel, defect } = await withNoSteering('STOP1');
    await page.goto(pages.vessel(vessel.id));
    await sees(page, 'No steering on Steering gear, is an urgent defect');
    await follow(page, 'Open the defect');
    await press(page, 'Ask to cancel');
    await fill(page, { Reason: 'Reported on the wrong vessel' });
    await sendDialog(page, 'Ask to cancel');
    await sees(page, 'asks to cancel this');
    expect([await isReady(vessel), await page.getByRole('button', { name: 'Approve cancellation' }).count()]).toEqual([
      false,
      0,
    ]);

    await master.goto(pages.workOrder(defect.id));
    await send(master, 'Approve cancellation');
    expect(await isReady(vessel)).toBe(true);
  },
);

journey(
  'a lower criticality that would lift a stop waits for a second person',
  [assets.update, assets.rejectChange, assets.approveChange],
  async () => {
    const { vessel, gear } = await withNoSteering('STOP2');
    async function ask() {
      await page.goto(pages.asset(gear.id));
      await press(page, 'Edit or move');
      await field(page, 'Criticality').selectOption('high');
      await fill(page, { Make: 'Tenfjord' });
      await press(page, 'Save');
      await fill(page, { 'Reason, for whoever approves': 'She has a second gear' });
      await sendDialog(page, 'Save');
    }
    await ask();
    expect(await admin.call(assets.get, { id: gear.id })).toMatchObject({ criticality: 'critical', make: 'Tenfjord' });

    await master.goto(pages.asset(gear.id));
    await press(master, 'Reject');
    await fill(master, { Reason: 'It was never fitted' });
    await sendDialog(master, 'Reject');
    expect(await isReady(vessel)).toBe(false);
    await ask();
    await send(master, 'Approve change');
    expect(await isReady(vessel)).toBe(true);
  },
);

journey(
  'Edit only asks for a lower priority or a later date',
  [workOrders.update, workOrders.approveDeferral],
  async () => {
    const { vessel, defect } = await withNoSteering('STOP3');
    await page.goto(`${pages.workOrder(defect.id)}/edit`);
    await field(page, 'Priority').selectOption('high');
    await fill(page, { 'Due on': inDays(3) });
    await press(page, 'Save');
    await fill(page, { 'Reason, for whoever approves': 'The second pump steers her' });
    expect(await send(page, 'Save')).toMatchObject({ priority: 'urgent', dueOn: inDays(0), awaitsDeferral: true });
    expect(await isReady(vessel)).toBe(false);

    await master.goto(pages.workOrder(defect.id));
    await sees(master, 'asks to lower its priority to high and defer this to');
    expect(await send(master, 'Approve change')).toMatchObject({ priority: 'high', dueOn: inDays(3) });
    expect(await isReady(vessel)).toBe(true);
  },
);

journey(
  'an engineer enters past work with a part and no rate, and its failed reading stops her',
  [workOrders.complete],
  async () => {
    const vessel = await sea.soundVessel([], { code: 'PAST1' });
    const { id: assetId } = await shop.asset({ code: 'PAST2', parentId: vessel.assetId, criticality: 'critical' });
    const place = await given.place();
    await admin.opens(place, '5', '10', inDays(-30));
    await admin.call(assetSettings.update, { labourRate: '50' });
    const checklist = [{ text: 'Oil pressure', unit: 'bar', low: '2.5' }];
    const { id } = await admin.call(workOrders.create, { assetId, title: 'Noisy pump', checklist });

    await master.goto(`${pages.workOrder(id)}/work`);
    await press(master, 'Done');
    await fill(master, { 'Reading in bar': '1.1', Hours: '2' });
    expect(await field(master, 'Hourly rate').count()).toBe(0);
    await press(master, 'Add parts');
    await pick(master, 'From warehouse', place.warehouse.name);
    await pick(master, 'Item', place.item.name);
    await fill(master, { Quantity: '2' });
    await sendDialog(master, 'Save parts');
    await sees(master, '2 needed, 0 issued, 2 reserved');
    await fill(master, { 'Finished at': `${inDays(-3)}T10:00` });
    await press(master, 'Complete work');
    await master.getByText('This is past work').click();
    expect(await send(master, 'Complete work')).toMatchObject({
      completedOn: inDays(-3),
      labour: [{ date: inDays(-3), amount: '100.00' }],
      partsCost: '20.00',
    });
    await sees(master, 'Failed: Oil pressure');
    expect(await isReady(vessel)).toBe(false);
  },
);

journey('the days that a defect has are set', [assetSettings.update], async () => {
  await page.goto(pages.assetSettings);
  await fill(page, { Low: '120' });
  await send(page, 'Save the settings');
  const { id: assetId } = await shop.asset({ code: 'SET1' });
  expect(await admin.call(workOrders.reportDefect, { assetId, title: 'Paint', priority: 'low' })).toMatchObject({
    dueOn: inDays(120),
  });
});

journey(
  'a defect gets its parts, shows its photo, and leaves MTBF with no basis a dash',
  [workOrders.update],
  async () => {
    const [place, asset] = [await given.place(), await shop.asset({ code: 'PARTS1' })];
    await shop.reads(await shop.hourMeter({ assetId: asset.id }), '100');
    const { id } = await admin.call(workOrders.reportDefect, { assetId: asset.id, title: 'Leak' });
    const photo = { recordId: id, fileName: 'leak.png', category: 'photo' };
    await eventually(() => admin.upload(documents.create, photo, Buffer.from(ONE_PIXEL, 'base64')));

    await master.goto(pages.workOrder(id));
    const thumbnail = master.getByRole('img', { name: 'leak' });
    await thumbnail.scrollIntoViewIfNeeded();
    await eventually(async () => expect(await thumbnail.evaluate((image) => image.naturalWidth)).toBe(1));
    await press(master, 'Add parts');
    await pick(master, 'From warehouse', place.warehouse.name);
    await pick(master, 'Item', place.item.name);
    await fill(master, { Quantity: '2' });
    await sendDialog(master, 'Save parts');
    expect((await admin.call(workOrders.get, { id })).parts).toMatchObject([{ itemId: place.item.id, quantity: '2' }]);

    await page.goto(pages.asset(asset.id));
    expect(await page.locator('dt:text-is("MTBF") + dd').innerText()).toBe('–');
  },
);

journey('a move that leaves a schedule with no meter asks', [assets.update], async () => {
  const meter = await shop.hourMeter({ assetId: (await shop.asset({ code: 'MOVE1' })).id });
  const turbo = await shop.asset({ code: 'MOVE2', parentId: meter.assetId });
  const spare = await shop.asset({ code: 'MOVE3', name: 'Spare engine' });
  await shop.reads(meter, '300');
  const { id } = await shop.service(meter, '500', { assetId: turbo.id });

  await page.goto(pages.asset(turbo.id));
  await press(page, 'Edit or move');
  await pick(page, 'Part of', spare.name);
  await press(page, 'Save');
  await sees(page, 'there is no such meter where it goes');
  await page.getByText('Move it all the same').click();
  expect(await sendDialog(page, 'Save')).toMatchObject({ parentId: spare.id });
  expect(await admin.call(pmSchedules.get, { id })).toMatchObject({ meterLifetime: '300', nextDueReading: '500' });
});

journey('work that has begun says that its reading was corrected', [meters.correct], async () => {
  const meter = await shop.hourMeter({ assetId: (await shop.asset({ code: 'SLIP1' })).id });
  const service = await shop.service(meter, '1000');
  await shop.reads(meter, '1650');
  const { id } = await shop.raisedBy(service);
  await admin.call(workOrders.start, { id });

  await page.goto(pages.meter(meter.id));
  await press(page, 'Correct');
  await fill(page, { 'The meter showed': '650', Reason: 'A slip' });
  await sendDialog(page, 'Correct reading');
  await page.goto(pages.workOrder(id));
  await sees(page, 'The meter reading behind this work was corrected');
  expect(await admin.call(workOrders.get, { id })).toMatchObject({ status: 'in-progress', inDoubt: true });
});

test('an alarm and its work order link to each other', async () => {
  const fleet = new Fleet(given);
  const logger = await fleet.logger({ code: 'LINK1', assetId: (await shop.asset({ code: 'LINK1' })).id });
  const condition = { kind: 'threshold', key: 't', direction: 'above', raiseAt: '95', clearAt: '90', holdSeconds: 0 };
  await admin.call(alarmRules.create, { name: 'Runs hot', deviceId: logger.id, condition });
  await logger.publishes({ t: 99 });
  await logger.digested(1);
  await fleet.disconnect();
  const [{ id }] = await admin.all(alarms.list, { deviceId: logger.id });
  const { workOrderNumber } = await admin.call(alarms.raiseWorkOrder, { id });

  await page.goto(pages.alarm(id));
  await follow(page, workOrderNumber);
  expect(await page.getByRole('link', { name: 'An alarm' }).getAttribute('href')).toBe(pages.alarm(id));
});
