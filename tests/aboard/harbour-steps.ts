import { dispatch, jobLogs, jobs } from '@fairlead/contracts';
import { Harbour, inDays } from '@fairlead/testing';
import { BareDevice } from './bare-device';
import { admin, given, vesselInService } from './set-up';

test('taps that wait on a device keep their own times, and the log that they began can be handed in', async () => {
  const yesterday = (time) => `${inDays(-1)}T${time}:00.000Z`;
  const aheadAt = (time) => Date.parse(yesterday(time)) + 30_000 - Date.now();
  const { vessel, master } = await vesselInService();
  const { assetId } = vessel;
  const { id } = await new Harbour(given).order([vessel], { startsAt: yesterday('10:00') });
  await given.product.setClock(yesterday('09:00'));
  const device = await BareDevice.of(master, aheadAt('09:00') - 30_000).finally(() => given.product.setClock());

  const taps = { 'under-way': '10:00', 'made-fast': '10:10', 'let-go': '10:35', back: '10:40' };
  for (const [tap, time] of Object.entries(taps)) {
    device.aheadMs = aheadAt(time);
    await device.does(dispatch.tap, { id, assetId, tap });
  }
  const [log] = (await device.reads(jobLogs.list, { assetId })).items;
  await device.does(jobLogs.submit, { id: log.id });
  device.aheadMs = 0;
  await device.synchronise();

  expect(device.unsent).toEqual([]);
  expect(await admin.call(jobs.get, { id })).toMatchObject({
    bookings: [{ times: { underWayAt: yesterday('10:00'), backAt: yesterday('10:40') } }],
  });
  expect(await admin.call(jobLogs.get, { id: log.id })).toMatchObject({ status: 'submitted', date: inDays(-1) });
});
