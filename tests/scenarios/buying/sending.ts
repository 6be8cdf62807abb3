import { company, purchaseOrders, sites, vendors, warehouses } from '@fairlead/contracts';
import { Mailbox, placedTextOfPdf, textOfPdf } from '@fairlead/testing';
import { amend, approved, approver, buyer, given } from './set-up';

test('the PDF prints accented, Greek and Cyrillic text, and is mailed only once it is approved', async () => {
  await given.admin.call(company.update, { name: 'Røst Slepebåt' });
  const vendor = await buyer.call(vendors.create, {
    code: 'GR',
    name: 'Ναυπηγεία Σύρου',
    email: 'sales@example.com',
    address: 'Łódź',
  });
  const lines = [{ description: 'Топливный фильтр <b>', quantity: '3', unitPrice: '1234.5', discountRate: '10' }];
  const terms = { note: 'Secret purpose', instructions: 'Quai d’Alger' };
  const { id, number } = await buyer.call(purchaseOrders.create, {
    vendorId: vendor.id,
    warehouseId: (await given.warehouse()).id,
    lines,
    ...terms,
  });

  const download = await buyer.send(purchaseOrders.pdf, { id });
  expect(download.headers.get('content-type')).toBe('application/pdf');
  expect(await textOfPdf(await download.arrayBuffer())).toContain('Draft');
  await expect(buyer.call(purchaseOrders.send, { id })).rejects.toMatchObject({ code: 'wrong-state' });

  await buyer.call(purchaseOrders.submit, { id });
  await approver.call(purchaseOrders.approve, { id });
  expect(await buyer.call(purchaseOrders.send, { id, message: 'Before Friday' })).toMatchObject({
    sent: { to: 'sales@example.com' },
  });

  const mail = await Mailbox.of(given.product).awaited('sales@example.com');
  expect(mail).toMatchObject({ subject: `Purchase order ${number} from Røst Slepebåt`, replyTo: buyer.email });
  const text = await textOfPdf(mail.attachments[0].content);
  for (const words of [
    'Røst Slepebåt',
    'Ναυπηγεία Σύρου',
    'Łódź',
    'Топливный фильтр <b>',
    'Quai d’Alger',
    'Total USD 3,333.15',
  ]) {
    expect(text).toContain(words);
  }
  expect(text).not.toMatch(/Draft|Secret purpose/);
});

test('the PDF prints Chinese, Japanese, Korean, Thai and Devanagari names, and Arabic and Hebrew ones from right to left', async () => {
  const names = [
    '中远海运（上海）',
    '長榮海運 陳淑芬',
    '㈱髙橋マリン 𠮷田',
    '현대상선 김똠방',
    'บริษัท เรือไทย',
    'कमल नगर',
  ];
  const rightToLeft = ['سالم محمد (ABC)', 'كامل, 3 Mar 2026', 'דוד כהן'];
  const { id } = await buyer.call(purchaseOrders.create, {
    vendorId: (await given.vendor()).id,
    warehouseId: (await given.warehouse()).id,
    lines: [...names, ...rightToLeft].map((description) => ({ description, quantity: '1', unitPrice: '1' })),
  });
  const pdf = await (await buyer.send(purchaseOrders.pdf, { id })).arrayBuffer();

  // A letter that its font lacks is read back as nothing.
  const text = (await textOfPdf(pdf)).replaceAll(' ', '');
  for (const name of names) expect(text).toContain(name.replaceAll(' ', ''));

  const placed = await placedTextOfPdf(pdf);
  const xOf = (word) => placed.find((each) => each.text.includes(word)).x;
  expect(xOf('כהן')).toBeLessThan(xOf('דוד'));
  expect(xOf('ABC')).toBeLessThan(xOf('محمد'));
  expect(xOf('محمد')).toBeLessThan(xOf('سالم'));
  expect(xOf('كامل')).toBeLessThan(xOf('3 Mar 2026'));
  // The width of that name in its joined forms, with the space beside it.
  expect(xOf('سالم') - xOf('محمد')).toBeCloseTo(22.68, 1);
});

test("the PDF has the address of the warehouse's site or the order's own, and its approvers", async () => {
  const site = await given.admin.call(sites.create, { code: 'YARD', name: 'North yard', address: 'Quay 7, Bergen' });
  const warehouse = await given.admin.call(warehouses.create, { code: 'SHED', name: 'Shed', siteId: site.id });
  const order = await approved([['1', '10']], { warehouseId: warehouse.id });
  const printed = async () => textOfPdf(await (await buyer.send(purchaseOrders.pdf, { id: order.id })).arrayBuffer());
  expect(await printed()).toContain('Deliver to Shed North yard Quay 7, Bergen');

  await amend(order, { deliveryAddress: 'Care of the agent, Tromsø' });
  await buyer.call(purchaseOrders.close, { id: order.id, reason: 'She has sailed' });
  expect(await printed()).toContain('Deliver to Shed Care of the agent, Tromsø');
  expect(await printed()).toContain(`Approved by ${order.approvals[0].decision.by.name}`);
});

test('mail to a vendor on hold asks first', async () => {
  const { id, vendorId } = await approved([['1', '10']]);
  await buyer.call(vendors.hold, { id: vendorId, reason: 'Insurance lapsed' });
  const sending = { id, to: 'held@example.com' };
  await expect(buyer.call(purchaseOrders.send, sending)).rejects.toMatchObject({ code: 'vendor-on-hold' });
  expect(await buyer.call(purchaseOrders.send, { ...sending, despiteHold: true })).toMatchObject({
    sent: { to: sending.to },
  });
});
