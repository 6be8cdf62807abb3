import { jobLogs, pages, signOffs } from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { fill, press, sees } from '../browser/steps';
import { sign } from '../journeys/safety-steps';
import { admin, given, jobUnderWay, phoneOf, reconnect, sea } from './set-up';

test("a customer signs a log on the master's phone with no link", async () => {
  const vessel = await sea.soundVessel();
  const { id: jobId } = await jobUnderWay(vessel);
  const activities = [{ to: '24:00', activity: 'working', jobId }];
  const { id: logId } = await admin.call(jobLogs.create, { assetId: vessel.assetId, date: inDays(-1), activities });
  const phone = await phoneOf(await given.member('master', [], [vessel.assetId]));
  phone.link.cut();
  await phone.reopen(pages.jobLog(logId));
  const { page } = phone;

  await press(page, 'Customer signs');
  await fill(page, { 'Your name': 'R. Holm' });
  await sign(page);
  await press(page, 'Sign');
  await sees(page, 'Signed by R. Holm');
  await phone.shows('1 waiting');

  await reconnect(phone);
  expect(await admin.call(signOffs.standing, { id: jobId, logId })).toMatchObject({
    state: 'signed',
    signOffs: [{ name: 'R. Holm', drawing: expect.stringMatching(/^M/) }],
  });
}, 120_000);
