import {
  currencies,
  equipmentModels,
  exchangeRates,
  goodsReceipts,
  itemReferences,
  items,
  modelJobs,
  pages,
  pmSchedules,
  purchaseOrders,
  quoteRequests,
  requisitions,
  spares,
  stockLevels,
  vendorLinks,
  vendors,
  vessels,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import { inDays, pick } from '@fairlead/testing';
import { BarcodeFormat, QRCodeWriter } from '@zxing/library';
import { fill, follow, idOf, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { masterJourney } from './master-journey';
import { asVendor } from './quotes';
import { admin, asColleague, given, page, shop } from './set-up';
import { choose, inDialog, row, soonStored, tick } from './steps';

async function ship(code) {
  const { assetId, id } = await admin.call(vessels.create, { code, name: `Tug ${code}`, type: 'tug' });
  return { id, assetId, store: await admin.call(warehouses.create, { code, name: `Store of ${code}`, assetId }) };
}

masterJourney({ noun: 'model', operations: equipmentModels, address: pages.equipmentModel, hasOwnPage: true });

journey(
  "from a pump's spares list to a requisition, three quotes, an award, approval and receipt aboard",
  [
    requisitions.create,
    quoteRequests.create,
    vendorLinks.quote,
    quoteRequests.award,
    purchaseOrders.approve,
    goodsReceipts.post,
  ],
  async () => {
    const division = await given.division();
    const approver = await given.member('approver');
    await given.rule({ divisionId: division.id, levels: [{ role: 'approver' }] });
    const { assetId } = await admin.call(vessels.create, {
      code: 'TERN',
      name: 'Tern',
      type: 'tug',
      divisionId: division.id,
    });
    const store = await admin.call(warehouses.create, { code: 'TERN', name: 'Store of Tern', assetId });
    const [seal, bearing] = [await given.item(), await given.item()];
    const parts = [
      { itemId: seal.id, position: '14', quantity: '10' },
      { itemId: bearing.id, position: '9', quantity: '2' },
    ];
    const model = await admin.call(equipmentModels.create, { code: 'SA50', name: 'Desmi SA 50', parts });
    const pump = await shop.asset({ name: 'Fire pump', parentId: assetId, modelId: model.id });
    for (const name of ['Xebec', 'Yawl', 'Zulu'])
      await admin.call(vendors.create, { code: name, name, email: `${name}@example.com` });
    await admin.call(currencies.create, { code: 'CHF' });
    await admin.call(exchangeRates.create, { currency: 'CHF', date: '2020-01-01', rate: '1.125' });

    const engineer = await given.member('maintainer', [], [assetId]);
    let requisition;
    await asColleague(engineer, async (theirs) => {
      await theirs.goto(pages.asset(pump.id));
      await press(theirs, 'Spares');
      for (const { name } of [seal, bearing]) await tick(`Ask for ${name}`, theirs);
      await follow(theirs, 'Ask for 2 parts');
      requisition = await send(theirs, 'Send to purchasing');
    });
    expect(requisition).toMatchObject({
      warehouseId: store.id,
      assetId: pump.id,
      lines: [{ quantity: '10' }, { quantity: '2' }],
    });

    await page.goto(pages.requisition(requisition.id));
    await follow(page, 'Ask for quotes');
    for (const name of ['Xebec', 'Yawl', 'Zulu']) await pick(page, 'Vendors', name);
    await fill(page, { 'Port of delivery': 'Den Helder', 'She sails on': inDays(10) });
    await send(page, 'Raise request');
    await inDialog('Mail to vendors', {}, 'Send');

    const price = (on, number, typed) =>
      fill(on.getByRole('group', { name: `Line ${number}` }), { 'Unit price': typed });
    await asVendor('yawl@example.com', async (theirs) => {
      await price(theirs, 1, '170');
      await price(theirs, 2, '90');
      await choose('Currency', 'CHF', theirs);
      await fill(theirs, { 'Lead time in days': '5' });
      await send(theirs, 'Send answer');
    });
    for (const [name, prices, Freight] of [
      ['Xebec', ['200', '100'], '100'],
      ['Zulu', ['150'], ''],
    ]) {
      await row(name).getByRole('link', { name: 'Enter' }).click();
      for (const [at, typed] of prices.entries()) await price(page, at + 1, typed);
      await fill(page, { Freight });
      await send(page, 'Save quote');
    }
    const totals = (on, hasText) => on.getByRole('row').filter({ hasText }).waitFor();
    await totals(page, /2,300\.00.*2,115\.00.*Cheapest.*1,500\.00.*Incomplete/);

    const { orders } = await inDialog('Award', {}, 'Raise draft orders');
    await follow(page, orders[0].number);
    await send(page, 'Submit for approval');
    await asColleague(approver, async (theirs) => {
      await theirs.goto(pages.orderApproval(orders[0].id));
      await totals(theirs, /2,115\.00.*Cheapest.*2,300\.00.*1,500\.00.*Incomplete/);
      await send(theirs, 'Approve');
    });

    await asColleague(await given.member('storekeeper', [], [assetId]), async (theirs) => {
      await theirs.goto(pages.purchaseOrder(orders[0].id));
      await follow(theirs.getByRole('main'), 'Receive goods');
      await send(theirs, 'Post receipt');
    });
    expect(await admin.stockOf({ item: seal, warehouse: store })).toMatchObject({ onHand: '10', value: '1912.50' });
    await soonStored(requisitions, requisition, { status: 'delivered' });
  },
  180_000,
);

journey(
  'a model gets a part beside a colleague’s, and a job that is applied, changed and removed, and a sister is copied',
  [equipmentModels.update, modelJobs.create, modelJobs.update, modelJobs.apply, modelJobs.remove, spares.copySister],
  async () => {
    const [mine, theirs, first, second] = [
      await given.item(),
      await given.item(),
      await ship('ONE'),
      await ship('TWO'),
    ];
    const model = await admin.call(equipmentModels.create, { code: 'KTA', name: 'Cummins KTA' });
    const engine = await shop.asset({ code: 'ONE-ME', parentId: first.assetId, modelId: model.id });
    await page.goto(pages.equipmentModel(model.id));
    await press(page, 'Change parts');
    await pick(page, 'Item', mine.name);
    await fill(page, { Quantity: '2', Position: '7' });
    await admin.call(equipmentModels.update, { id: model.id, parts: [{ itemId: theirs.id, quantity: '1' }] });
    expect((await sendDialog(page, 'Save parts')).parts.map(({ itemId }) => itemId).sort()).toEqual(
      [mine.id, theirs.id].sort(),
    );

    await follow(page, 'New job');
    await fill(page, { Title: 'Grease', Every: '3' });
    await send(page, 'Save and preview');
    expect(await inDialog('Apply to assets', {}, 'Apply')).toEqual({ added: 1, changed: 0 });
    await follow(page, 'Edit');
    await fill(page, { Every: '6' });
    await send(page, 'Save and preview');
    await sees(page, 'Every: 3 months → 6 months');
    await inDialog('Apply to assets', {}, 'Apply');
    await inDialog('Remove');
    expect(await admin.all(pmSchedules.list, { assetId: engine.id })).toMatchObject([{ everyCount: 6 }]);

    await page.goto(pages.asset(second.assetId));
    await press(page, 'Copy from a sister');
    await pick(page, 'Copy from', 'Tug ONE');
    expect(await sendDialog(page, 'Copy')).toMatchObject({ assets: 1, schedules: 1 });
  },
);

journey(
  "a defect is offered its asset's own part first, and takes an equivalent when that is short",
  [spares.setOwn, itemReferences.update, workOrders.update],
  async () => {
    const [{ assetId, store }, decoy, vendor] = [await ship('THREE'), await given.item(), await given.vendor()];
    const part = (code, name) => admin.call(items.create, { code, name, unitId: decoy.unitId });
    const [seal, other] = [await part('ZZ1', 'Viton seal'), await part('ZZ2', 'Nitrile seal')];
    await admin.opens({ item: other, warehouse: store }, '1', '5');
    const pump = await shop.asset({ parentId: assetId });

    await page.goto(pages.assetSpares(pump.id));
    await press(page, 'Own parts');
    await pick(page, 'Item', seal.name);
    await fill(page, { Quantity: '2' });
    await sendDialog(page, 'Save parts');
    await page.getByRole('link', { name: seal.name }).click();
    await sees(page, pump.name);
    await press(page, 'Change numbers');
    await pick(page, 'Equivalents', other.name);
    await press(page, "Add vendor's number");
    await pick(page, 'Vendor', vendor.name);
    await fill(page, { 'Their number': 'VS-20' });
    expect(await sendDialog(page, 'Save')).toMatchObject({
      equivalents: [{ id: other.id }],
      vendorNumbers: [{ number: 'VS-20' }],
    });

    const defect = await admin.call(workOrders.reportDefect, { assetId: pump.id, title: 'It leaks' });
    await page.goto(pages.workOrder(defect.id));
    await press(page, 'Add parts');
    await pick(page, 'From warehouse', store.name);
    await page.getByRole('combobox', { name: 'Item', exact: true }).click();
    await page.getByRole('option', { name: decoy.name }).or(page.getByText('There are more')).first().waitFor();
    await page.getByRole('option').first().filter({ hasText: seal.name }).click();
    await fill(page, { Quantity: '2' });
    await sendDialog(page, 'Save parts');
    expect((await send(page, 'Use instead')).parts).toMatchObject([
      { itemId: seal.id, quantity: '1' },
      { itemId: other.id, quantity: '1' },
    ]);
  },
);

journey(
  'a critical spare that is short leads from her readiness to a requisition',
  [stockLevels.set, requisitions.create],
  async () => {
    const [{ id, store }, item] = [await ship('FOUR'), await given.item()];
    await page.goto(pages.item(item.id));
    await press(page, 'Set levels');
    await pick(page, 'Warehouse', store.name);
    await fill(page, { Minimum: '2', Maximum: '3' });
    await tick('Critical spare');
    await sendDialog(page, 'Save levels');
    await page.goto(pages.vessel(id));
    await follow(page, 'Ask for it');
    await follow(page, 'Ask for these');
    expect(await send(page, 'Send to purchasing')).toMatchObject({
      warehouseId: store.id,
      lines: [{ itemId: item.id, quantity: '3' }],
    });
  },
);

test('an item is found through the camera, by its QR label', async () => {
  const item = await given.item();
  const code = new QRCodeWriter().encode(
    given.product.url + pages.item(item.id),
    BarcodeFormat.QR_CODE,
    0,
    0,
    new Map(),
  );
  const rows = Array.from({ length: code.getHeight() }, (_, y) =>
    Array.from({ length: code.getWidth() }, (_x, x) => code.get(x, y)),
  );
  await page.goto('/dashboard/items');
  // The machine has no camera, so a canvas with the label stands in for its picture.
  await page.evaluate((modules) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const pen = canvas.getContext('2d');
    setInterval(() => {
      Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, 640, 480);
      pen.fillStyle = 'black';
      modules.forEach((line, y) => line.forEach((isDark, x) => isDark && pen.fillRect(120 + 8 * x, 40 + 8 * y, 8, 8)));
    }, 100);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, rows);
  await press(page, 'Scan with the camera');
  await page.getByRole('heading', { level: 1, name: item.name }).waitFor();
  expect(idOf(page)).toBe(item.id);
});
