import { pages, purchaseOrders, requisitions, stockTransfers, vendors } from '@fairlead/contracts';
import { inDays, pick } from '@fairlead/testing';
import { field, fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, asColleague, given, page, stored } from './set-up';
import { inDialog, line, tick } from './steps';

const { create, update, cancel, order, decline } = requisitions;

journey('a storekeeper asks for goods, corrects the requisition and cancels it', [create, update, cancel], async () => {
  const { item, warehouse } = await given.place();
  await asColleague(await given.member('storekeeper'), async (theirs) => {
    await theirs.goto(pages.requisition('new'));
    await pick(theirs, 'Deliver to', warehouse.name);
    await pick(theirs, 'Item', item.name);
    await fill(theirs, { Quantity: '3', 'Needed by': inDays(7), Purpose: 'For the next trip' });
    await tick('Urgent', theirs);
    const requisition = await send(theirs, 'Send to purchasing');
    expect(await stored(requisitions, requisition)).toMatchObject({
      ...{ status: 'open', warehouseId: warehouse.id, neededBy: inDays(7), urgent: true, note: 'For the next trip' },
      lines: [{ itemId: item.id, quantity: '3' }],
    });

    await follow(theirs, 'Edit');
    await fill(theirs, { Quantity: '5', 'Needed by': '' });
    await send(theirs, 'Save');
    expect(await stored(requisitions, requisition)).toMatchObject({
      ...{ neededBy: null, urgent: true },
      lines: [{ itemId: item.id, quantity: '5' }],
    });

    await inDialog('Cancel requisition', {}, 'Cancel requisition', theirs);
    expect(await stored(requisitions, requisition)).toMatchObject({ status: 'cancelled' });
  });
});

journey(
  'a buyer sends one line from stock, orders one and declines one',
  [stockTransfers.post, order, decline],
  async () => {
    const [shelf, aboard, vendor] = [await given.place(), await given.warehouse(), await given.vendor()];
    const bought = await given.item();
    await admin.opens(shelf, '10', '4');
    const requisition = await admin.call(create, {
      warehouseId: aboard.id,
      lines: [
        { itemId: shelf.item.id, quantity: '2' },
        { itemId: bought.id, quantity: '6' },
        { description: 'Espresso machine', quantity: '1' },
      ],
    });
    await page.goto(pages.requisition(requisition.id));

    await press(page, 'Send from stock');
    await fill(line(2), { Send: '' });
    await pick(page, 'From', shelf.warehouse.name);
    expect(await stored(stockTransfers, await sendDialog(page, 'Post transfer'))).toMatchObject({
      ...{ status: 'in-transit', requisitionId: requisition.id, toWarehouseId: aboard.id, value: '8.00' },
      lines: [{ itemId: shelf.item.id, quantity: '2' }],
    });

    await page.getByRole('link', { name: /^TR/ }).first().waitFor();
    await press(page, 'Order');
    await tick('Espresso machine');
    await pick(page, 'Vendor', vendor.name);
    await sendDialog(page, 'Raise draft orders');
    await inDialog('Decline', { Reason: 'Not a ship store' }, 'Decline lines');

    const { lines } = await stored(requisitions, requisition);
    expect(lines).toMatchObject([
      { status: 'ordered', supply: { kind: 'transfer' } },
      { status: 'ordered', supply: { kind: 'order', status: 'draft' } },
      { status: 'declined', reason: 'Not a ship store' },
    ]);
    expect(await stored(purchaseOrders, lines[1].supply)).toMatchObject({
      vendorId: vendor.id,
      lines: [{ itemId: bought.id, quantity: '6' }],
    });
  },
);

journey(
  'part of a line is sent from stock and part of that is lost, and the rest is ordered at no price from a vendor on hold',
  [stockTransfers.post, stockTransfers.receive, order, purchaseOrders.submit, purchaseOrders.send],
  async () => {
    const [shelf, aboard, vendor] = [await given.place(), await given.warehouse(), await given.vendor()];
    await admin.opens(shelf, '6', '41250.5');
    const lines = [(await given.item()).id, shelf.item.id].map((itemId) => ({ itemId, quantity: '10' }));
    const requisition = await admin.call(create, { warehouseId: aboard.id, lines });
    await page.goto(pages.requisition(requisition.id));
    await press(page, 'Send from stock');
    await pick(page, 'From', shelf.warehouse.name);
    await fill(line(1), { Send: '0' });
    await press(page, 'Post transfer');
    await line(2).locator('[aria-invalid=true]').waitFor();
    await fill(line(2), { Send: '6' });
    const transfer = await sendDialog(page, 'Post transfer');
    await sees(page, `4 ${shelf.item.unitCode} still open`);

    await page.goto(pages.stockTransfer(transfer.id));
    await follow(page, 'Receive transfer');
    await fill(page, { Lost: '2', Note: 'Overboard' });
    expect(await field(page, 'Arrived').inputValue()).toBe('4');
    await fill(page, { Arrived: '3' });
    await press(page, 'Write off 3');
    expect(await send(page, 'Post receipt')).toMatchObject({ lines: [{ receivedQuantity: '3', lostQuantity: '3' }] });

    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`/dashboard/inventory/movements?itemId=${shelf.item.id}`);
    const { x, width } = await page.getByRole('row').getByText('$123,751.50', { exact: true }).first().boundingBox();
    expect(x + width).toBeLessThan(390 - 16);
    await page.getByRole('row').getByText(shelf.warehouse.name).filter({ visible: true }).first().waitFor();
    await page.setViewportSize({ width: 1440, height: 900 });

    await page.goto(pages.requisition(requisition.id));
    await sees(page, `7 ${shelf.item.unitCode} still open`);
    await press(page, 'Order');
    await pick(page, 'Vendor', vendor.name);
    const { supply } = (await sendDialog(page, 'Raise draft orders')).lines[1];
    await page.goto(pages.purchaseOrder(supply.id));
    await press(page, 'Submit for approval');
    expect(await sendDialog(page, 'Submit with no price')).toMatchObject({
      lines: [{ quantity: '10' }, { quantity: '7' }],
    });

    await admin.call(vendors.hold, { id: vendor.id, reason: 'Insurance lapsed' });
    await press(page, 'Mail to vendor');
    await sees(page, 'Insurance lapsed');
    await fill(page, { To: 'held@example.com' });
    await press(page, 'Send');
    await sees(page, 'Confirm that the order is to go all the same');
    await tick('Mail the order all the same');
    expect(await sendDialog(page, 'Send')).toMatchObject({ sent: { to: 'held@example.com' } });
  },
);
