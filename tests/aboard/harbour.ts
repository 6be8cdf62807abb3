import { dispatch, harbourCharges, jobLogs, jobs, signOffs } from '@fairlead/contracts';
import { Harbour, inDays } from '@fairlead/testing';
import { fill, press, sees } from '../browser/steps';
import { sign } from '../journeys/safety-steps';
import { admin, given, phoneOf, reconnect, vesselInService } from './set-up';

test('a harbour job is tapped through, corrected and signed with no link, and shore prices it', async () => {
  const { vessel, master } = await vesselInService();
  const job = await new Harbour(given).order([vessel]);
  const phone = await phoneOf(master);
  const { page } = phone;
  phone.link.cut();
  await page.goto('/dashboard');

  for (const tap of ['Under way', 'Made fast', 'Let go', 'Back']) await press(page, tap);
  await phone.shows('4 waiting');
  await page.getByRole('link', { name: 'Nordic Star' }).click();
  await press(page, 'Times');
  const at = (time) => `${inDays(-1)}T${time}`;
  await fill(page, { 'Under way': at('10:00'), 'Made fast': at('10:10'), 'Let go': at('11:25'), Back: at('11:35') });
  await press(page, 'Save times');
  await phone.shows('5 waiting');
  await press(page, 'Customer signs');
  await fill(page, { 'Your name': 'R. Holm' });
  await sign(page);
  await press(page, 'Sign');
  await sees(page, 'Signed by R. Holm');
  await admin.call(dispatch.change, { id: job.id, customerReference: 'PC-7' });

  await reconnect(phone);
  expect(await admin.call(jobs.get, job)).toMatchObject({ status: 'completed', completedOn: inDays(-1) });
  expect(await admin.all(jobLogs.list, { jobId: job.id })).toMatchObject([{ date: inDays(-1), workingHours: '1.25' }]);
  expect(await admin.call(signOffs.standing, job)).toMatchObject({ state: 'signed' });
  expect((await admin.call(harbourCharges.ofJob, job)).price.net).toBe('840.00');
});

test('taps of a boat that was taken off meanwhile are kept, and count once she is assigned again', async () => {
  const { vessel, master } = await vesselInService();
  const job = await new Harbour(given).order([vessel]);
  const boat = { id: job.id, assetId: vessel.assetId };
  const phone = await phoneOf(master);
  const { page } = phone;
  phone.link.cut();
  await page.goto('/dashboard');
  for (const tap of ['Under way', 'Made fast', 'Let go', 'Back']) await press(page, tap);
  await phone.shows('4 waiting');
  await admin.call(dispatch.unassign, boat);

  await reconnect(phone, '1 refused');
  await admin.call(dispatch.assign, boat);
  await press(page, 'Send again');
  await phone.shows('All sent|Slow link');
  expect((await admin.call(harbourCharges.ofJob, job)).price.net).toBe('420.00');
});
