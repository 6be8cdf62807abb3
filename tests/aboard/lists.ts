import { savedViews, workOrders } from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { fill, press, sees } from '../browser/steps';
import { admin, phoneOf, reconnect, vesselInService } from './set-up';

test('with no link, a saved view opens and its work is rescheduled through the outbox', async () => {
  const { master, engine } = await vesselInService();
  const raise = (title) => admin.call(workOrders.create, { assetId: engine.id, title, dueOn: inDays(9) });
  const orders = [await raise('Paint the deck'), await raise('Paint the mast'), await raise('Grease the winch')];
  const view = { name: 'Painting', list: '/work-orders', filters: { q: 'Paint' }, columns: ['work', 'kind'] };
  await master.call(savedViews.create, view);
  const phone = await phoneOf(master);
  phone.link.cut();
  await phone.reopen();
  const { page } = phone;

  await page.goto('/dashboard/assets/work-orders');
  await press(page, 'Views');
  await page.getByRole('button', { name: /^Painting/ }).click();
  await page.getByRole('columnheader', { name: 'Kind' }).waitFor();
  await press(page, 'Select');
  await press(page, 'Select all 2 that match');
  await sees(page, '2 selected');
  await press(page, 'Reschedule');
  await fill(page.getByRole('dialog'), { 'Due on': inDays(4) });
  await press(page, 'Reschedule 2');
  await sees(page, '2 of 2 rescheduled.');
  await sees(page, 'Some wait in the outbox');

  await reconnect(phone);
  const stored = await Promise.all(orders.map(({ id }) => admin.call(workOrders.get, { id })));
  expect(stored.map(({ dueOn }) => dueOn)).toEqual([inDays(4), inDays(4), inDays(9)]);
});
