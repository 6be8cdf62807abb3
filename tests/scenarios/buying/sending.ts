import { company, purchaseOrders, vendors } from '@fairlead/contracts';
import { Mailbox, textOfPdf } from '@fairlead/testing';
import { approver, buyer, given } from './set-up';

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
