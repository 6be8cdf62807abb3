import { goodsReceipts, jobLogs, meters, requisitions, restHours, stockIssues, workOrders } from '@fairlead/contracts';
import { inDays, Member } from '@fairlead/testing';
import { BareDevice } from '../aboard/bare-device';
import { chance } from '../aboard/chance';
import { admin, given, jobUnderWay, shop, signedOn, vesselInService } from '../aboard/set-up';

const [DAYS, HOUR_MS] = [30, 3_600_000];
const times = (count) => Array.from({ length: count }, (_, at) => at);

test("30 days of a vessel's work arrive whole over a bad link, each step once and with its own time", async () => {
  const { vessel, engine, meter, place, master } = await vesselInService();
  const job = await jobUnderWay(vessel);
  const [gauges, hands] = [[meter], []];
  for (const at of times(9))
    gauges.push(
      await shop.hourMeter({ assetId: (await shop.asset({ name: `Pump ${at}`, parentId: vessel.assetId })).id }),
    );
  for (let count = 0; count < 8; count++) hands.push(await signedOn(vessel));
  const rags = { ...place, item: await given.item() };
  await admin.opens(rags, '1000', '2');
  const order = await given.submittedOrder({ ...place, quantity: '100', unitPrice: '4' });
  const ship = await BareDevice.of(master);

  const firstMidnight = Date.parse(inDays(1));
  const instant = (day, hour) => firstMidnight + (day * 24 + hour) * HOUR_MS;
  const dates = times(DAYS).map((day) => inDays(day + 1));
  for (const [day, date] of dates.entries()) {
    const itIs = (hour) => (ship.aheadMs = instant(day, hour) - Date.now());
    for (const hour of [1, 9, 17]) {
      itIs(hour);
      for (const { id } of gauges) await ship.does(meters.read, { id, value: String(101 + day * 24 + hour) });
      for (const at of times(2)) {
        const { id } = await ship.does(workOrders.reportDefect, {
          assetId: engine.id,
          title: `Fault of ${date}, ${hour} ${at}`,
        });
        await ship.does(workOrders.complete, { id, labour: [{ hours: '1.5' }] });
      }
      for (const quantity of ['1', '2', '1', '2'])
        await ship.does(stockIssues.post, {
          warehouseId: place.warehouse.id,
          lines: [{ itemId: rags.item.id, quantity }],
        });
    }
    itIs(23);
    await ship.does(goodsReceipts.post, {
      purchaseOrderId: order.id,
      lines: [{ orderLineId: order.lines[0].id, acceptedQuantity: '3' }],
    });
    await ship.does(requisitions.create, {
      warehouseId: place.warehouse.id,
      lines: [{ description: `Stores of ${date}`, quantity: '1' }],
    });
    for (const { id } of hands)
      await ship.does(restHours.recordDays, { id, days: [{ date, work: [{ from: '08:00', to: '16:00' }] }] });
    const activities = [{ to: '24:00', activity: 'working', jobId: job.id }];
    const { id } = await ship.does(jobLogs.create, { assetId: vessel.assetId, date, activities });
    await ship.does(jobLogs.update, { id, fuel: { opening: day === 0 ? '40000' : undefined, burnt: '1000' } });
    await ship.does(jobLogs.submit, { id });
  }
  expect(ship.unsent).toHaveLength(2010);

  const back = instant(DAYS, 6);
  await given.product.setClock(new Date(back).toISOString());
  ship.aheadMs = back - Date.now();
  ship.member = await Member.signIn(given.product.url, master.email);
  ship.loses = chance(10, 30);
  await ship.synchronise();
  expect(ship.unsent.map(({ title, problem }) => [title, problem])).toEqual([]);

  const office = await Member.signIn(given.product.url, admin.email);
  const daysOf = (rows, field = 'date') => rows.map((row) => row[field]).sort();
  const each = (count) => dates.flatMap((date) => times(count).map(() => date));
  const work = await office.all(workOrders.list, { assetId: engine.id });
  expect(daysOf(work, 'completedOn')).toEqual(each(6));
  expect(daysOf(await office.all(stockIssues.list, { warehouseId: place.warehouse.id }))).toEqual(each(12));
  expect(daysOf(await office.all(goodsReceipts.list, { purchaseOrderId: order.id }))).toEqual(dates);
  expect(daysOf(await office.all(requisitions.list, { warehouseId: place.warehouse.id }))).toEqual(dates);
  expect([await office.stockOf(rags), await office.stockOf(place)]).toMatchObject([
    { onHand: '460' },
    { onHand: '100' },
  ]);
  const logs = await office.all(jobLogs.list, { assetId: vessel.assetId, status: 'submitted' });
  expect(daysOf(logs)).toEqual(dates);
  expect(logs.find(({ date }) => date === dates.at(-1))).toMatchObject({ fuelClosing: '10000' });
  for (const { id } of gauges.slice(1)) {
    const readings = await office.all(meters.readings, { id });
    // Each reading says which hour it was taken in.
    const hoursOff = readings.map(
      ({ at, value }) => Math.round((Date.parse(at) - firstMidnight) / HOUR_MS) + 101 - value,
    );
    expect(hoursOff).toEqual(times(90).map(() => 0));
    expect(readings[0].by.id).toBe(master.id);
  }
  for (const { id } of hands) {
    const months = [...new Set(dates.map((date) => date.slice(0, 7)))];
    const sheets = await Promise.all(months.map((month) => office.call(restHours.sheet, { id, month })));
    expect(daysOf(sheets.flatMap(({ days }) => days).filter(({ workHours }) => workHours === '8'))).toEqual(dates);
  }
}, 600_000);
