import {
  documents,
  goodsReceipts,
  meters,
  pages,
  permits,
  purchaseOrders,
  restHours,
  stockCounts,
  users,
  vendors,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { lose } from '../browser/link';
import { field, fill, press, sees, send } from '../browser/steps';
import { admin, browsers, given, page, sea, shop } from '../journeys/set-up';
import { colleague } from '../posting-forms/set-up';

const step = (text) => page.getByRole('group', { name: text });
const conflict = (on) => page.getByRole('group', { name: `Conflict on ${on}` });
const orderNow = ({ id }) => admin.call(workOrders.get, { id });
const recordWork = ({ id }) => page.goto(`${pages.workOrder(id)}/work`);
const draftKey = (name) => `fairlead.draft.${admin.id}.${name}`;
const draftOf = (name) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), draftKey(name));

/** A draft as release 0.1.0 kept it: all of the form's values, with no base. */
const keptByFirstRelease = (name, values, idempotencyKey = `key of ${name}`) =>
  page.evaluate(
    ([key, draft]) => localStorage.setItem(key, draft),
    [draftKey(name), JSON.stringify({ values, idempotencyKey })],
  );

/** One impeller and five gaskets, with ten of each in the store. */
async function pumpJob() {
  const impeller = await given.place();
  const gasket = { ...impeller, item: await given.item() };
  for (const place of [impeller, gasket]) await admin.opens(place, '10', '4');
  const parts = [
    { itemId: impeller.item.id, quantity: '1' },
    { itemId: gasket.item.id, quantity: '5' },
  ];
  const { id: assetId } = await shop.asset();
  const job = { assetId, title: 'Pump', warehouseId: impeller.warehouse.id, parts, checklist: [{ text: 'Isolate' }] };
  const order = await shop.withPartsSettled(await admin.call(workOrders.create, job));
  const onHand = () => Promise.all([impeller, gasket].map(async (place) => (await admin.stockOf(place)).onHand));
  return { order, parts, gasketField: field(page, `${gasket.item.name}, in ${gasket.item.unitCode}`), onHand };
}

describe('Record work', () => {
  test('Save progress completes nothing, issues nothing, and keeps on the device what it does not send', async () => {
    const { order, gasketField, onHand } = await pumpJob();
    await recordWork(order);
    await step('Isolate').getByRole('button', { name: 'Done' }).click();
    await fill(page, { Hours: '2' });
    await gasketField.fill('4');
    await send(page, 'Save progress');

    expect(await orderNow(order)).toMatchObject({ status: 'open', labour: [{ hours: '2' }], completedAt: null });
    expect(await onHand()).toEqual(['10', '10']);

    await page.waitForURL(`**/${order.id}`);
    await recordWork(order);
    expect(await gasketField.inputValue()).toBe('4');
    await send(page, 'Complete work');
    expect(await orderNow(order)).toMatchObject({ status: 'completed', labour: [{ hours: '2' }] });
    expect(await onHand()).toEqual(['9', '6']);
  });

  test.each(['a draft', 'an open form'])(
    "%s keeps a colleague's labour and step, and follows reordered parts",
    async (kind) => {
      const { order, parts, gasketField, onHand } = await pumpJob();
      await recordWork(order);
      await step('Isolate').getByRole('button', { name: 'Done' }).click();
      await fill(page, { Hours: '2' });
      await gasketField.fill('4');
      expect(Object.keys((await draftOf(`work ${order.id}`)).values).sort()).toEqual(['checklist', 'labour', 'parts']);
      expect(await draftOf(`work ${order.id}`)).toMatchObject({
        version: order.version,
        values: { parts: [{ issuedQuantity: '4' }] },
      });

      const checklist = [{ text: 'Drain' }, { text: 'Isolate' }];
      await colleague.call(workOrders.update, {
        id: order.id,
        checklist,
        labour: [{ hours: '8' }],
        parts: parts.toReversed(),
      });
      await shop.withPartsSettled(order);
      if (kind === 'a draft') await page.reload();
      else {
        await press(page, 'Complete work');
        await sees(page, 'This has changed since you opened it');
      }
      await step('Drain').getByRole('button', { name: 'N/A' }).click();
      await send(page, 'Complete work');

      expect(await orderNow(order)).toMatchObject({
        status: 'completed',
        labour: [{ hours: '8' }, { hours: '2' }],
        checklist: [
          { text: 'Drain', result: 'not-applicable' },
          { text: 'Isolate', result: 'done' },
        ],
      });
      expect(await onHand()).toEqual(['9', '6']);
    },
  );

  test("a refused completion is no colleague's change, and its time is not kept", async () => {
    const { order, gasketField, onHand } = await pumpJob();
    await recordWork(order);
    await step('Isolate').getByRole('button', { name: 'Done' }).click();
    await fill(page, { Hours: '2', Findings: 'Worn' });
    await gasketField.fill('11');
    await press(page, 'Complete work');
    await page.getByRole('alert').filter({ hasText: 'Only' }).waitFor();
    expect(await field(page, 'Finished at').inputValue()).toBe('');

    await fill(page, { Hours: '3', Findings: 'Worn through' });
    await gasketField.fill('5');
    expect(await page.getByRole('alert').filter({ hasText: 'Only' }).count()).toBe(0);
    await send(page, 'Complete work');
    expect(await orderNow(order)).toMatchObject({ labour: [{ hours: '3' }], findings: 'Worn through' });
    expect(await onHand()).toEqual(['9', '5']);
  });

  test('a draft of release 0.1.0 opens whole, beside what was entered since', async () => {
    const { order, parts, onHand } = await pumpJob();
    const saved = { worker: 'Bosun', date: inDays(-1), hours: '1', rate: '0.00' };
    await admin.call(workOrders.update, { id: order.id, labour: [saved] });
    await keptByFirstRelease(`work ${order.id}`, {
      checklist: [{ text: 'Isolate', unit: '', low: '', high: '', result: 'done', reading: '' }],
      labour: [saved, { worker: 'Fitter', date: inDays(-1), hours: '2', rate: '' }],
      outsideCosts: [{ description: 'Crane', amount: '90' }],
      parts: parts.map(({ itemId, quantity }) => ({ itemId, issuedQuantity: quantity })),
      ...{ downtimeHours: '', failureCause: '', findings: 'Worn', reading: '', at: '' },
    });
    const since = { labour: [saved, { hours: '8' }], downtimeHours: '6', parts: parts.toReversed() };
    await colleague.call(workOrders.update, { id: order.id, ...since });
    await shop.withPartsSettled(order);

    await recordWork(order);
    await send(page, 'Complete work');
    expect(await orderNow(order)).toMatchObject({
      labour: [{ hours: '1' }, { hours: '8' }, { worker: 'Fitter', hours: '2', date: inDays(-1) }],
      ...{ outsideCost: '90.00', downtimeHours: '6', findings: 'Worn' },
    });
    expect(await onHand()).toEqual(['9', '5']);
  });
});

describe('an edit', () => {
  test('asks only about the field that both changed, with both values and who changed it', async () => {
    const { id } = await given.vendor();
    await page.goto(pages.vendor(id));
    await press(page, 'Edit');
    await fill(page, { Name: 'Mine', Code: 'TYPED' });
    await colleague.call(vendors.update, { id, name: 'Theirs', email: 'sales@example.com' });
    await press(page, 'Save');

    const theirs = conflict('Name').getByRole('button', {
      name: `Take the change by ${colleague.session.user.name} Theirs`,
    });
    await theirs.waitFor();
    expect(await page.getByRole('group', { name: /^Conflict/ }).count()).toBe(1);
    await conflict('Name').getByRole('button', { name: 'Keep mine Mine' }).waitFor();
    await theirs.click();
    await send(page, 'Save');
    expect(await admin.call(vendors.get, { id })).toMatchObject({
      name: 'Theirs',
      code: 'TYPED',
      email: 'sales@example.com',
    });
  });

  test('that overrules a colleague sends only that field, so a deactivated user stays so', async () => {
    const { id } = await given.member('buyer');
    await page.goto(pages.user(id));
    await fill(page, { 'Last name': 'Mine' });
    await colleague.call(users.update, { id, lastName: 'Theirs', active: false });
    await press(page, 'Save');
    await conflict('Last name').getByRole('button', { name: 'Keep mine' }).click();

    const request = page.waitForRequest((each) => each.method() === 'PATCH');
    await send(page, 'Save');
    expect(Object.keys((await request).postDataJSON()).sort()).toEqual(['lastName', 'version']);
    expect(await admin.call(users.get, { id })).toMatchObject({ lastName: 'Mine', active: false });
  });

  test("of a document's title does not undo its renewal", async () => {
    const { id } = await admin.upload(documents.create, { fileName: 'licence.txt', expiresOn: inDays(5) }, 'Licence');
    await page.goto(pages.document(id));
    await press(page, 'Edit');
    await fill(page, { Title: 'Radio licence' });
    await colleague.call(documents.update, { id, expiresOn: inDays(370) });
    await press(page, 'Save');
    await page.getByRole('heading', { name: 'Radio licence' }).first().waitFor();
    expect(await admin.call(documents.get, { id })).toMatchObject({ title: 'Radio licence', expiresOn: inDays(370) });
  });
});

describe('a receipt', () => {
  const receive = ({ id }) => page.goto(`/dashboard/inventory/create-grn?order=${id}`);

  test('shows a line that was added since its draft, and keeps no date that was not typed', async () => {
    const order = await given.submittedOrder({ quantity: '10' });
    await receive(order);
    await fill(page, { Accepted: '3' });
    expect((await draftOf(`receipt.${order.id}`)).values).toEqual({
      lines: [expect.objectContaining({ acceptedQuantity: '3' })],
    });

    const [{ id, itemId }] = order.lines;
    const added = { itemId: (await given.item()).id, quantity: '2', unitPrice: '1' };
    const lines = [added, { id, itemId, quantity: '10', unitPrice: '10' }];
    await colleague.call(purchaseOrders.amend, { id: order.id, reason: 'One more', lines });
    await page.reload();
    await send(page, 'Post receipt');
    expect(await admin.all(goodsReceipts.list, { purchaseOrderId: order.id })).toMatchObject([{ value: '32.00' }]);
  });

  test('that release 0.1.0 sent without an answer is not posted again', async () => {
    const order = await given.submittedOrder({ quantity: '10' });
    const { number } = await admin.receives(order, '3', { key: 'sent before' });
    const line = { orderLineId: order.lines[0].id, acceptedQuantity: '4', rejectedQuantity: '' };
    const lines = [{ ...line, lotNumber: '', expiresOn: '', serialNumbers: '' }];
    const values = { purchaseOrderId: order.id, date: inDays(0), deliveryNote: 'DN 7', note: '', lines };
    await keptByFirstRelease(`receipt.${order.id}`, values, 'sent before');

    await receive(order);
    expect(await field(page, 'Delivery note number').inputValue()).toBe('DN 7');
    await press(page, 'Post receipt');
    await page.getByRole('link', { name: number }).first().waitFor();
    expect(await admin.all(goodsReceipts.list, { purchaseOrderId: order.id })).toMatchObject([{ value: '30.00' }]);
  });
});

test('two people count different lines of one sheet unasked, and are asked about the same line', async () => {
  const first = await given.place();
  const places = [first, { ...first, item: await given.item() }, { ...first, item: await given.item() }];
  for (const place of places) await admin.opens(place, '10', '1');
  const { id, lines } = await admin.call(stockCounts.create, { warehouseId: first.warehouse.id });
  const counts = (at, countedQuantity) =>
    colleague.call(stockCounts.record, { id, lines: [{ itemId: lines[at].itemId, countedQuantity }] });
  const counted = async () => (await admin.call(stockCounts.get, { id })).lines.map((line) => line.countedQuantity);
  async function count(at, quantity) {
    await page.goto(`${pages.stockCount(id)}/enter`);
    await field(page, 'Counted').nth(at).fill(quantity);
  }

  await count(0, '7');
  await counts(1, '8');
  await press(page, 'Save and review');
  await page.waitForURL(`**/${id}`);
  expect(await counted()).toEqual(['7', '8', null]);

  await count(2, '5');
  await counts(2, '6');
  await press(page, 'Save and review');
  await conflict(lines[2].itemName)
    .getByRole('button', { name: /^Take the change by .* 6$/ })
    .click();
  await send(page, 'Save and review');
  expect(await counted()).toEqual(['7', '8', '6']);
});

test('a count that release 0.1.0 kept adds its own lines to those that were counted since', async () => {
  const first = await given.place();
  for (const place of [first, { ...first, item: await given.item() }]) await admin.opens(place, '10', '1');
  const { id, lines } = await admin.call(stockCounts.create, { warehouseId: first.warehouse.id });
  const typed = lines.map(({ itemId, itemName, itemCode, unitCode }, at) => ({
    ...{ itemId: { id: itemId, label: itemName, detail: itemCode, unitCode }, lotNumber: '', expiresOn: '' },
    ...{ quantity: at === 0 ? '7' : '', unitCost: '', countedAt: '', saved: { quantity: '', unitCost: '' } },
  }));
  await keptByFirstRelease(`count.${id}`, { time: '', lines: typed });
  await colleague.call(stockCounts.record, { id, lines: [{ itemId: lines[1].itemId, countedQuantity: '8' }] });

  await page.goto(`${pages.stockCount(id)}/enter`);
  expect(await send(page, 'Save and review')).toMatchObject({
    lines: [{ countedQuantity: '7' }, { countedQuantity: '8' }],
  });
});

test("rest hours and a permit's checklist take in a colleague's entries, also from a draft of release 0.1.0", async () => {
  const { id } = await sea.person('AB');
  const watch = (from, to) => [{ from, to }];
  await keptByFirstRelease(`rest-hours.${id}.2025-03`, { changes: { '2025-03-01': watch('06:00', '12:00') } });
  await page.goto(pages.restHours(id, '2025-03'));
  await sees(page, 'This is what you typed earlier');
  const days = [
    { date: '2025-03-01', work: watch('08:00', '10:00') },
    { date: '2025-03-02', work: watch('08:00', '11:00') },
  ];
  await colleague.call(restHours.recordDays, { id, days });
  await page.getByRole('button', { name: 'Keep mine 06:00 to 12:00' }).click();
  await send(page, 'Save the hours');
  const sheet = await admin.call(restHours.sheet, { id, month: '2025-03' });
  expect(sheet.days.slice(0, 2).map(({ workHours }) => workHours)).toEqual(['6', '3']);

  const permit = await colleague.call(permits.create, {
    vesselId: (await sea.vessel()).id,
    kind: 'hot-work',
    title: 'Weld',
  });
  const only = (line, answer) => permit.checklist.map((_, at) => (at === line ? answer : null));
  await keptByFirstRelease(`permit-checklist.${permit.id}`, { id: permit.id, answers: only(0, 'yes') });
  await page.goto(pages.permit(permit.id));
  await sees(page, 'This is what you typed earlier');
  await colleague.call(permits.check, { id: permit.id, answers: only(1, 'not-applicable') });
  await sees(page, /^1 of \d checked/);
  await send(page, 'Save the checklist');
  const { checklist } = await admin.call(permits.get, { id: permit.id });
  expect(checklist.slice(0, 3).map(({ answer }) => answer)).toEqual(['yes', 'not-applicable', null]);
});

test('a reading that could not be sent keeps no time that was not typed', async () => {
  const { id } = await shop.hourMeter();
  await page.goto(pages.meter(id));
  await press(page, 'Read');
  await fill(page, { 'The meter shows': '12' });
  const restore = await lose('request', { page, browsers }, meters.read);
  await press(page, 'Record reading');
  await restore();

  await page.reload();
  await press(page, 'Read');
  await eventually(async () => expect((await draftOf(`reading ${id}`)).values).toEqual({ value: '12' }));
  expect(await field(page, 'Read at').inputValue()).toBe('');
});
