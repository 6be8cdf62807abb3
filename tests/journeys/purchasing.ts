import {
  currencies,
  exchangeRates,
  items,
  pages,
  purchaseOrders,
  reordering,
  stockLevels,
  vendors,
} from '@fairlead/contracts';
import { eventually, inDays, Mailbox, pick } from '@fairlead/testing';
import { field, fill, follow, press, send } from '../browser/steps';
import { journey } from './journey';
import { admin, given, page, stored } from './set-up';
import { choose, inDialog, line, soonStored } from './steps';
import { signedDivision } from './signing';

const { create, update, submit, withdraw, duplicate, cancel, amend, close } = purchaseOrders;

journey(
  'an order is drafted, corrected, submitted, withdrawn and copied, and the copy is cancelled',
  [create, update, submit, withdraw, duplicate, cancel],
  async () => {
    const { item, warehouse } = await given.place((await signedDivision()).division.id);
    const vendor = await given.vendor();
    await page.goto('/dashboard/create-po');
    await pick(page, 'Vendor', vendor.name);
    await pick(page, 'Deliver to', warehouse.name);
    await pick(page, 'Item', item.name);
    await fill(page, { Quantity: '10', 'Unit price': '42.50', 'Tax %': '21', 'Discount %': '10' });
    await press(page, 'Add line');
    await press(line(2), 'Describe it in free text');
    await fill(line(2), { Description: 'Fitting', Quantity: '2', 'Unit price': '60' });
    await fill(page, { Freight: '25', Expected: inDays(14), Purpose: 'For the overhaul' });
    const order = await send(page, 'Save draft');
    expect(await stored(purchaseOrders, order)).toMatchObject({
      ...{ status: 'draft', vendorId: vendor.id, warehouseId: warehouse.id, expectedOn: inDays(14) },
      ...{ note: 'For the overhaul', freight: '25.00', total: '607.83' },
      lines: [
        { itemId: item.id, net: '382.50' },
        { itemName: 'Fitting', net: '120.00' },
      ],
    });

    await follow(page, 'Edit');
    await press(page, 'Remove line 2');
    await fill(page, { 'Discount %': '', Freight: '' });
    await send(page, 'Save draft');
    expect(await stored(purchaseOrders, order)).toMatchObject({ total: '514.25', lines: [{ net: '425.00' }] });

    await send(page, 'Submit for approval');
    expect(await stored(purchaseOrders, order)).toMatchObject({ status: 'pending' });
    await send(page, 'Withdraw');
    expect(await stored(purchaseOrders, order)).toMatchObject({ status: 'draft', waitingOn: null });

    const copy = await send(page, 'Duplicate');
    await page.getByRole('heading', { name: copy.number }).waitFor();
    await inDialog('Cancel order', { 'Reason (optional)': 'Copied by mistake' });
    expect(await admin.all(purchaseOrders.list, { vendorId: vendor.id, sort: 'number' })).toMatchObject([
      { id: order.id, status: 'draft' },
      { id: copy.id, status: 'cancelled', total: '514.25' },
    ]);
  },
);

journey('an approved order is mailed, reduced and closed short', [purchaseOrders.send, amend, close], async () => {
  const order = await given.submittedOrder();
  await admin.receives(order, '4');
  await page.goto(pages.purchaseOrder(order.id));
  await page.getByText('4 of 10').waitFor();

  await inDialog('Mail to vendor', { To: 'desk@example.com', 'Message (optional)': 'Gate 3, please' }, 'Send');
  expect(await stored(purchaseOrders, order)).toMatchObject({
    sent: { to: 'desk@example.com', revision: order.revision },
  });
  expect((await Mailbox.of(given.product).awaited('desk@example.com')).text).toContain('Gate 3, please');

  await follow(page, 'Amend');
  await fill(page, { Quantity: '7', 'Why it changes': 'Three were found aboard' });
  await send(page, 'Make revision');
  await soonStored(purchaseOrders, order, { revision: order.revision + 1, total: '70.00', underWay: null });

  await page.getByText('4 of 7').waitFor();
  await inDialog('Close short', { Reason: 'The rest is out of production' });
  await soonStored(purchaseOrders, order, { status: 'closed', reason: 'The rest is out of production' });
});

journey(
  'a suggestion is ordered with another quantity, and an emptied one is left out',
  [reordering.order],
  async () => {
    const { item, warehouse } = await given.place();
    const [other, vendor] = [await given.item(), await given.vendor()];
    for (const { id } of [item, other]) {
      await admin.call(items.update, { id, preferredVendorId: vendor.id });
      await admin.call(stockLevels.set, { itemId: id, warehouseId: warehouse.id, minimum: '4', maximum: '20' });
    }
    const lineOf = ({ name }) => page.getByRole('group', { name: /^Line/ }).filter({ hasText: name });

    await page.goto(`/dashboard/purchasing/reorder?warehouseId=${warehouse.id}`);
    await fill(lineOf(item), { 'To order': '24' });
    await fill(lineOf(other), { 'To order': '' });
    const { orders } = await send(page, 'Raise draft orders');
    expect(await Promise.all(orders.map((order) => stored(purchaseOrders, order)))).toMatchObject([
      { status: 'draft', vendorId: vendor.id, warehouseId: warehouse.id, lines: [{ itemId: item.id, quantity: '24' }] },
    ]);
  },
);

journey(
  "an order takes its vendor's currency, but what the buyer chose is never replaced",
  [create, update],
  async () => {
    for (const code of ['EUR', 'NOK']) {
      await admin.call(currencies.create, { code });
      await admin.call(exchangeRates.create, { currency: code, date: '2020-01-01', rate: '0.5' });
    }
    const [first, second] = [await given.vendor(), await given.vendor()];
    await admin.call(vendors.update, { id: first.id, currency: 'EUR' });
    const [{ item, warehouse }, other, division] = [
      await given.place(),
      await given.warehouse(),
      await given.division(),
    ];

    await page.goto('/dashboard/create-po');
    await pick(page, 'Vendor', first.name);
    await eventually(async () => expect(await field(page, 'Currency').inputValue()).toBe('EUR'));
    await choose('Currency', 'NOK');
    await pick(page, 'Vendor', second.name);
    await pick(page, 'Deliver to', warehouse.name);
    await pick(page, 'Item', item.name);
    await fill(page, { Quantity: '1', 'Unit price': '900' });
    const order = await send(page, 'Save draft');
    expect(await stored(purchaseOrders, order)).toMatchObject({ vendorId: second.id, currency: 'NOK' });

    await follow(page, 'Edit');
    await pick(page, 'Division', division.name);
    await pick(page, 'Deliver to', other.name);
    await send(page, 'Save draft');
    expect(await stored(purchaseOrders, order)).toMatchObject({ warehouseId: other.id, divisionId: division.id });
  },
);

journey('a buyer whose amendment is rejected reads why on the order, which keeps its address', [amend], async () => {
  const [division, approver] = [await given.division(), await given.member('approver')];
  const { id } = await given.submittedOrder({ warehouse: await given.warehouse(division.id) });
  await given.rule({ divisionId: division.id, levels: [{ userIds: [approver.id] }] });
  await page.goto(`${pages.purchaseOrder(id)}/amend`);
  await fill(page, { Freight: '50', 'Delivery address': 'Quay 7' });
  expect(await send(page, 'Make revision')).toMatchObject({ status: 'pending', deliveryAddress: 'Quay 7' });

  await approver.call(purchaseOrders.reject, { id, reason: 'Freight is included' });
  await page.getByText('Revision 1 was rejected, and the approved terms stand').waitFor();
  expect(await stored(purchaseOrders, { id })).toMatchObject({ status: 'approved', deliveryAddress: null });
});

journey('an amendment that wipes out a price asks first where nobody signs', [amend], async () => {
  const { id } = await given.submittedOrder();
  await page.goto(`${pages.purchaseOrder(id)}/amend`);
  await fill(page, { 'Unit price': '0' });
  await press(page, 'Make revision');
  await page.getByText('has no price, and nobody signs this order').first().waitFor();
  await page.getByText('What has no price is free').click();
  expect(await send(page, 'Make revision')).toMatchObject({ status: 'approved', total: '0.00' });
});
