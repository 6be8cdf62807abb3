import {
  customers,
  items,
  jobs,
  pages,
  priceLists,
  printedDay,
  projects,
  purchaseOrders,
  quoteRequests,
  quoteRules,
  vendorLinks,
  vessels,
  warehouses,
} from '@fairlead/contracts';
import { eventually, inDays, Mailbox, pick } from '@fairlead/testing';
import { field, fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, browsers, given, page, stored } from './set-up';
import { inDialog, row, tick } from './steps';

const { create, update, send: mail, enterQuote, award, reopen, cancel } = quoteRequests;

const paste = (target, text) =>
  target.evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** A vendor's own browser, which has never signed in. */
export async function asVendor(address, story) {
  const { link } = await Mailbox.of(given.product).awaited(address);
  const theirs = await browsers.newPage();
  try {
    await theirs.goto(link.slice(link.indexOf('/vendor/')));
    await story(theirs);
  } finally {
    await theirs.context().close();
  }
}

journey(
  'a request is raised by hand, corrected, quoted for by pasting, awarded while a price changes, reopened and cancelled',
  [create, update, enterQuote, award, reopen, cancel],
  async () => {
    const [{ item, warehouse }, first, second] = [await given.place(), await given.vendor(), await given.vendor()];
    await page.goto(pages.quoteRequest('new'));
    await pick(page, 'Vendors', first.name);
    await pick(page, 'Deliver to', warehouse.name);
    await pick(page, 'Item', item.name);
    await fill(page, { Quantity: '4' });
    const { id } = await send(page, 'Raise request');
    await follow(page, 'Edit');
    await pick(page, 'Vendors', second.name);
    await fill(page, { Quantity: '5' });
    const { lines } = await send(page, 'Save');

    await row(first.name).getByRole('link', { name: 'Enter' }).click();
    await paste(field(page, 'Unit price'), `${item.name}\t20\t3\n`);
    await fill(page, { 'Valid until': inDays(-1) });
    expect((await send(page, 'Save quote')).quotes[0]).toMatchObject({ prices: [{ unitPrice: '20.00', leadDays: 3 }] });

    await press(page, 'Award');
    await tick('The expired quote still stands');
    const dearer = {
      id,
      vendorId: first.id,
      validUntil: inDays(-1),
      lines: [{ lineId: lines[0].id, unitPrice: '25' }],
    };
    await admin.call(enterQuote, dearer);
    await press(page, 'Raise draft orders');
    await sees(page, 'This has changed since you opened it');
    const { orders } = await sendDialog(page, 'Raise draft orders');
    expect(await stored(purchaseOrders, orders[0])).toMatchObject({ vendorId: first.id, net: '125.00' });

    await admin.call(purchaseOrders.cancel, { id: orders[0].id });
    await send(page, 'Reopen');
    expect(await inDialog('Cancel request')).toMatchObject({ status: 'cancelled' });
  },
);

journey(
  'a vendor declines a request, and thinks better of it',
  [mail, vendorLinks.openRequest, vendorLinks.quote],
  async () => {
    const [{ item, warehouse }, vendor] = [await given.place(), await given.vendor()];
    const request = await admin.call(create, {
      warehouseId: warehouse.id,
      vendorIds: [vendor.id],
      lines: [{ itemId: item.id, quantity: '1' }],
    });
    await page.goto(pages.quoteRequest(request.id));
    await press(page, 'Mail to vendors');
    await press(page, 'Send');
    await sees(page, 'has no e-mail address');
    await fill(page, { [`Address of ${vendor.name}`]: 'declining@example.com' });
    await sendDialog(page, 'Send');
    await asVendor('declining@example.com', async (theirs) => {
      await tick('Decline the whole request', theirs);
      expect(await send(theirs, 'Send answer')).toMatchObject({ quote: { status: 'declined' } });
      await press(theirs, 'See or change your answer');
      await tick('Decline the whole request', theirs);
      await fill(theirs, { 'Unit price': '7', 'Offered instead': 'Our own make' });
      await send(theirs, 'Send answer');
    });
    await sees(page, 'Instead: Our own make');

    const ownMake = await admin.call(items.create, { code: 'OWN-MAKE', name: 'Own make', unitId: item.unitId });
    await press(page, 'Award');
    await press(page, 'Raise draft orders');
    await sees(page, 'This offer is for Our own make');
    await pick(page, 'Order Our own make as', ownMake.code);
    const { orders } = await sendDialog(page, 'Raise draft orders');
    expect(await stored(purchaseOrders, orders[0])).toMatchObject({ lines: [{ itemId: ownMake.id }], net: '7.00' });
  },
);

journey(
  'a vendor confirms an order on its link, and then gives a later day',
  [vendorLinks.openOrder, vendorLinks.confirm],
  async () => {
    const order = await given.submittedOrder();
    await admin.call(purchaseOrders.send, { id: order.id, to: 'confirming@example.com' });
    await asVendor('confirming@example.com', async (theirs) => {
      for (const days of [4, 9]) {
        await fill(theirs, { 'Delivery on': inDays(days) });
        await send(theirs, 'Confirm order');
        await sees(theirs, `confirmed delivery on ${printedDay(inDays(days))}`);
      }
    });
    await page.goto(pages.purchaseOrder(order.id));
    await sees(page, `For ${printedDay(inDays(9))}`);
    expect(await stored(purchaseOrders, order)).toMatchObject({ dueOn: inDays(9) });
  },
);

journey(
  "a docking's request starts with her store and its days, and takes her sailing from her bookings",
  [create],
  async () => {
    const { assetId } = await admin.call(vessels.create, { code: 'SAILS', name: 'Sailing tug', type: 'tug' });
    const store = await admin.call(warehouses.create, { code: 'SAILS', name: 'Store of Sailing tug', assetId });
    const { id: customerId } = await admin.call(customers.create, { code: 'SAILS', name: 'Tow customer' });
    for (const day of [inDays(3), inDays(16)]) {
      await admin.call(jobs.create, { title: 'Tow', customerId, startsOn: day, endsOn: day, bookings: [{ assetId }] });
    }
    const { id } = await admin.call(projects.create, {
      title: 'Docking',
      assetId,
      startsOn: inDays(8),
      endsOn: inDays(12),
    });
    await admin.call(projects.addWork, { id, items: [{ title: 'Paint' }] });
    const yard = await given.vendor();

    await page.goto(pages.project(id));
    await follow(page, 'Ask yards for quotes');
    await press(page, 'She sails then');
    await pick(page, 'Vendors', yard.name);
    expect(await send(page, 'Raise request')).toMatchObject({
      warehouseId: store.id,
      sailsOn: inDays(16),
      instructions: expect.stringContaining(printedDay(inDays(8))),
    });
  },
);

journey('a rule asks for quotes, and an order goes ahead on a reason', [quoteRules.update], async () => {
  const order = await given.draftOrder({ quantity: '1', unitPrice: '90000' });
  await page.goto(pages.quoteRule);
  await press(page, 'Rule');
  await fill(page, { 'For a purchase above': '80000' });
  await tick('A buyer may go ahead with fewer');
  await sendDialog(page, 'Save rule');
  await page.goto(pages.purchaseOrder(order.id));
  const submitted = await inDialog('Submit without quotes', { 'Why there are too few quotes': 'Sole maker' }, 'Submit');
  expect(submitted).toMatchObject({ sourcing: { waiver: 'Sole maker' } });
  await admin.call(quoteRules.update, { above: null });
});

journey(
  'a price list is added and corrected, fills an order, and is removed',
  [priceLists.create, priceLists.update, priceLists.remove],
  async () => {
    const [item, vendor] = [await given.item(), await given.vendor()];
    await page.goto(pages.priceList('new'));
    await pick(page, 'Vendor', vendor.name);
    await pick(page, 'Item', item.name);
    await fill(page, { Name: 'Filters this year', 'Unit price': '12' });
    const list = await send(page, 'Save price list');
    await follow(page, 'Edit');
    await fill(page, { 'Unit price': '12.5' });
    await send(page, 'Save price list');

    await follow(page, 'New order');
    await pick(page, 'Vendor', vendor.name);
    await pick(page, 'Item', item.name);
    await eventually(async () => expect(await field(page, 'Unit price').inputValue()).toBe('12.50'));
    await fill(page, { 'Unit price': '14' });
    await sees(page, 'Agreed: 12.5');

    page.once('dialog', (leaving) => leaving.accept());
    await page.goto(pages.priceList(list.id));
    await inDialog('Remove');
    expect(await admin.all(priceLists.list, { vendorId: vendor.id })).toEqual([]);
  },
);
