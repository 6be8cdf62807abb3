import { assetStanding, pmSchedules, workOrders } from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { admin, fitter, given, planOf, shop } from './set-up';

const ordersOn = async ({ assetId }) => (await admin.call(workOrders.list, { assetId, sort: 'number' })).items;

describe('a schedule', () => {
  test('raises one work order with two replicas running, and completing twice advances it once', async () => {
    const meters = await Promise.all([shop.hourMeter(), shop.hourMeter()]);
    const [fixed, floating] = await Promise.all(
      ['fixed', 'floating'].map((mode, at) => shop.service(meters[at], '500', { mode, lastDoneReading: '500' })),
    );
    await Promise.all(meters.map((meter) => shop.reads(meter, '1000', 50)));

    for (const [schedule, next] of [
      [fixed, '1500'],
      [floating, '1540'],
    ]) {
      const { id, dueReading } = await shop.raisedBy(schedule);
      await fitter.call(workOrders.start, { id });
      await fitter.call(workOrders.complete, { id, reading: '1040' });
      expect([dueReading, (await planOf(schedule)).nextDueReading]).toEqual(['1000', next]);

      await fitter.call(workOrders.reopen, { id });
      await fitter.call(workOrders.complete, { id });
      expect(await planOf(schedule)).toMatchObject({
        nextDueReading: next,
        lastDoneReading: '1040',
        workOrderId: null,
      });
      expect(await ordersOn(schedule)).toMatchObject([{ id, status: 'completed' }]);
    }
  });

  test('raised by hand on both replicas at once has one work order, and early completion advances it', async () => {
    const meter = await shop.hourMeter();
    const service = await shop.service(meter, '500');
    await shop.reads(meter, '460');

    const tries = await Promise.allSettled(
      Array.from({ length: 8 }, () => fitter.call(pmSchedules.raise, { id: service.id })),
    );
    expect(tries.map(({ reason }) => reason?.code ?? 'raised').sort()).toEqual([
      ...Array(7).fill('already-raised'),
      'raised',
    ]);

    await fitter.call(workOrders.complete, { id: (await shop.raisedBy(service)).id });
    expect(await planOf(service)).toMatchObject({ nextDueReading: '1000' });
  });

  test('that a jump takes over several thresholds raises one, and shows what was missed', async () => {
    const meter = await shop.hourMeter();
    const service = await shop.service(meter, '250');
    await shop.reads(meter, '800');

    const order = await shop.raisedBy(service);
    expect(order).toMatchObject({ dueReading: '250', overdue: true, missed: { count: 2, readings: ['500', '750'] } });
    await fitter.call(workOrders.complete, { id: order.id });
    expect(await planOf(service)).toMatchObject({ nextDueReading: '1000' });
    expect(await ordersOn(service)).toHaveLength(1);
  });

  test('absorbs a smaller one that is due with it, also one that was raised first', async () => {
    const meter = await shop.hourMeter();
    const small = await shop.service(meter, '250', {
      lastDoneReading: '750',
      leadReading: '50',
      checklist: [{ text: 'Change the oil' }],
    });
    const large = await shop.service(meter, '1000', { checklist: [{ text: 'Set the valves' }] });
    await shop.reads(meter, '960', 100);
    const first = await shop.raisedBy(small);
    await shop.reads(meter, '1000');

    const order = await shop.raisedBy(large);
    expect(order).toMatchObject({
      absorbed: [{ id: small.id }],
      checklist: [{ text: 'Set the valves' }, { text: 'Change the oil' }],
    });
    expect(await ordersOn(small)).toMatchObject([{ id: first.id, status: 'cancelled' }, { id: order.id }]);

    await expect(fitter.call(workOrders.complete, { id: order.id })).rejects.toMatchObject({ code: 'checklist-open' });
    await fitter.call(workOrders.complete, {
      id: order.id,
      checklist: order.checklist.map((step) => ({ ...step, result: 'done' })),
    });
    expect([(await planOf(small)).nextDueReading, (await planOf(large)).nextDueReading]).toEqual(['1250', '2000']);
  });

  test('by date is deferred only by a second person, and keeps its grid', async () => {
    const asset = await shop.asset({ criticality: 'critical' });
    const every = { count: 30, unit: 'day' };
    const check = await admin.call(pmSchedules.create, {
      assetId: asset.id,
      title: 'Test',
      mode: 'fixed',
      every,
      startOn: inDays(-2),
    });
    const { id } = await shop.raisedBy(check);
    const findings = async () =>
      (await admin.call(assetStanding.findings, { id: asset.id })).findings.map(({ code }) => code);
    expect(await findings()).toContain('critical-maintenance-overdue');

    await expect(fitter.call(workOrders.update, { id, dueOn: inDays(5) })).rejects.toMatchObject({
      code: 'scheduled-work',
    });
    expect(await fitter.call(workOrders.defer, { id, toDate: inDays(5), reason: 'At sea' })).toMatchObject({
      overdue: true,
    });
    await expect(fitter.call(workOrders.approveDeferral, { id })).rejects.toMatchObject({ code: 'own-request' });
    expect((await admin.call(workOrders.list, { toApprove: true, assetId: asset.id })).items).toMatchObject([{ id }]);
    expect(await admin.call(workOrders.approveDeferral, { id })).toMatchObject({ dueOn: inDays(5), overdue: false });
    expect(await findings()).not.toContain('critical-maintenance-overdue');

    await fitter.call(workOrders.complete, { id });
    expect(await planOf(check)).toMatchObject({ nextDueOn: inDays(28) });
  });

  test("is copied to a sister's own meter, and forecast with its parts", async () => {
    const [{ item, warehouse }, port, starboard] = [
      await given.place(),
      await shop.hourMeter(),
      await shop.hourMeter(),
    ];
    await shop.reads(starboard, '3000', 240);
    await shop.reads(starboard, '3100');
    const service = await shop.service(port, '1000', {
      warehouseId: warehouse.id,
      parts: [{ itemId: item.id, quantity: '2' }],
    });

    const { schedules } = await admin.call(pmSchedules.copy, { id: service.id, assetIds: [starboard.assetId] });
    expect(schedules).toMatchObject([{ meterId: starboard.id, nextDueReading: '4100', forecastOn: inDays(100) }]);
    expect(await admin.call(pmSchedules.forecast, { withinId: starboard.assetId })).toMatchObject({
      parts: [{ itemId: item.id, quantity: '6' }],
    });
  });
});
