import {
  assetStanding,
  audit,
  costs,
  notifications,
  journal,
  maintenanceReports,
  openWorkImport,
  pmSchedules,
  workHistoryImport,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { admin, given, shop, undo } from './set-up';

const planOf = ({ id }) => admin.call(pmSchedules.get, { id });
const costOf = async ({ assetId }) => (await admin.call(assetStanding.figures, { id: assetId })).cost;
const importHistory = (header, ...rows) =>
  admin.import(workHistoryImport, [`Number,Asset,Title,Completed on${header}`, ...rows].join('\n'));
const workOn = ({ id }) => admin.all(workOrders.list, { assetId: id, sort: 'number' });
const yearly = ({ id }, fields = {}) =>
  admin.call(pmSchedules.create, {
    assetId: id,
    title: 'Overhaul',
    mode: 'floating',
    every: { count: 300, unit: 'day' },
    ...fields,
  });

describe('work history', () => {
  test('counts in reports and MTBF, and posts nothing and tells nobody', async () => {
    const [asset, fitter] = [await shop.asset(), await given.member('maintainer')];
    const rows = [
      `OLD-1,${asset.code},Bearing,2021-01-01,Corrective,,6,10,1200.50,Seized`,
      `OLD-2,${asset.code},Seal,2021-01-20,Corrective,,2,14,300,`,
      `OLD-3,${asset.code},Service,2021-01-25,Preventive,2021-01-24,1,,,`,
    ];
    const send = () => importHistory(',Kind,Due on,Hours,Downtime,Cost,Findings', ...rows.toReversed());
    expect(await send()).toMatchObject({ created: 3 });

    const orders = await workOn(asset);
    expect(await admin.call(workOrders.get, orders[0])).toMatchObject({
      ...{ number: 'OLD-1', status: 'completed', completedOn: '2021-01-01', findings: 'Seized' },
      ...{ pastHours: '6', cost: '1200.50', isHistory: true, actions: [] },
    });
    expect(
      (await admin.all(workOrders.list, { assetId: asset.id, sort: '-workedAt', limit: 2 })).map(
        ({ number }) => number,
      ),
    ).toEqual(['OLD-3', 'OLD-2', 'OLD-1']);
    const january = { from: '2021-01-01', to: '2021-01-31' };
    // 744 hours less 24 of downtime, over two failures.
    expect((await admin.call(assetStanding.figures, { id: asset.id, ...january })).reliability).toMatchObject({
      ...{ failures: 2, mtbfHours: '360', mttrHours: '12', due: 1, compliance: '0' },
    });
    await eventually(async () => expect((await costOf({ assetId: asset.id })).total).toBe('1500.50'));
    expect((await admin.call(maintenanceReports.cost, january)).totals.cost).toBe('1500.50');
    expect((await admin.call(costs.rows, { assetId: asset.id, from: '2021-01-10' })).totals.amount).toBe('300.00');
    expect(await admin.all(journal.lines, january)).toEqual([]);
    await eventually(async () =>
      expect(await admin.all(audit.list, { recordId: orders[2].id })).toMatchObject([{ action: 'imported' }]),
    );
    expect(await given.product.sql('SELECT FROM records.waiting_notices')).toEqual([]);
    expect(await fitter.all(notifications.list, {})).toEqual([]);

    expect(await send()).toMatchObject({ created: 0, updated: 0, skipped: 3 });
    expect(await workOn(asset)).toEqual(orders);
    await expect(admin.call(workOrders.reopen, { id: orders[0].id, reason: 'Wrong' })).rejects.toMatchObject({
      code: 'is-history',
    });
  });

  test('sets when a schedule was last done, follows a correction, and never sets it back', async () => {
    const asset = await shop.asset();
    const schedule = await yearly(asset);
    const done = (number, daysAgo) => `${asset.code}-${number},${asset.code},overhaul,${inDays(-daysAgo)}`;

    await importHistory('', done(1, 100), done(2, 400));
    expect(await planOf(schedule)).toMatchObject({ lastDoneOn: inDays(-100), nextDueOn: inDays(200) });
    await importHistory('', done(3, 700));
    expect(await planOf(schedule)).toMatchObject({ lastDoneOn: inDays(-100) });
    expect(await importHistory('', done(1, 130))).toMatchObject({ updated: 1 });
    expect(await planOf(schedule)).toMatchObject({ lastDoneOn: inDays(-130), nextDueOn: inDays(170) });
  });

  test('no longer counts for a schedule once its title or its Schedule cell is corrected', async () => {
    const asset = await shop.asset();
    const schedule = await yearly(asset);
    const done = (number, title, daysAgo) => `${asset.code}-${number},${asset.code},${title},${inDays(-daysAgo)}`;
    const lastDoneOn = async () => (await planOf(schedule)).lastDoneOn;
    await importHistory(',Schedule', `${done(1, 'Overhaul', 90)},`, `${done(2, 'Yard job', 60)},Overhaul`);
    await importHistory('', done(3, 'Overhaul', 30));

    await importHistory('', done(3, 'Painting', 30), done(2, 'Yard work', 60));
    expect(await lastDoneOn()).toBe(inDays(-60));
    expect(await importHistory(',Schedule', `${done(2, 'Yard work', 60)},`)).toMatchObject({ updated: 1 });
    expect(await lastDoneOn()).toBe(inDays(-90));
  });

  test('names the critical work that stays due although later history has come', async () => {
    const asset = await shop.asset({ criticality: 'critical' });
    const schedule = await yearly(asset);
    await importHistory('', `${asset.code}-1,${asset.code},Overhaul,${inDays(-400)}`);
    await eventually(async () => expect((await planOf(schedule)).workOrderNumber).not.toBeNull());

    const { warnings } = await importHistory('', `${asset.code}-2,${asset.code},Overhaul,${inDays(-10)}`);
    const { workOrderId, workOrderNumber } = await planOf(schedule);
    expect(warnings).toEqual([expect.stringMatching(`^${workOrderNumber}, Overhaul on .* stays due as it was`)]);
    expect(await admin.call(workOrders.get, { id: workOrderId })).toMatchObject({ dueOn: inDays(-100) });
  });

  test('reads hours and minutes as hours', async () => {
    const asset = await shop.asset();
    await importHistory(',Hours,Downtime', `${asset.code}-1,${asset.code},Seal,2020-05-14,2:30,36:15:00`);
    const [order] = await workOn(asset);
    expect(await admin.call(workOrders.get, order)).toMatchObject({ pastHours: '2.5', downtimeHours: '36.25' });
  });

  test('is undone with its cost, and its schedule is as it was', async () => {
    const asset = await shop.asset();
    const schedule = await yearly(asset, { lastDoneOn: inDays(-200) });
    await importHistory(',Cost', `UNDONE,${asset.code},Overhaul,${inDays(-20)},75`);
    await eventually(async () => expect((await costOf({ assetId: asset.id })).total).toBe('75.00'));

    expect(await undo(workHistoryImport)).toMatchObject({ result: { removed: 1, restored: 1 } });
    expect(await planOf(schedule)).toMatchObject({ lastDoneOn: inDays(-200), nextDueOn: inDays(100) });
    expect(await workOn(asset)).toEqual([]);
    await eventually(async () => expect((await costOf({ assetId: asset.id })).total).toBe('0.00'));
  });

  test("takes a meter's total from the file, and refuses one that the meter has not reached", async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '400');
    const schedule = await shop.service(meter, '500', { mode: 'floating' });
    const doneAt = (reading) =>
      importHistory(',Meter reading', `M-1,${meter.assetCode},500 h service,${inDays(-9)},${reading}`);

    await expect(doneAt(450)).rejects.toMatchObject({ errors: [{ row: 2, column: 'Meter reading' }] });
    await doneAt(350);
    expect(await planOf(schedule)).toMatchObject({ lastDoneReading: '350', nextDueReading: '850' });
  });

  test('makes the series pass over a number that it has yet to give', async () => {
    const asset = await shop.asset();
    const raise = () => admin.call(workOrders.create, { assetId: asset.id, title: 'Leak' });
    const { number } = await raise();
    const later = (by) => number.replace(/\d+$/, (count) => String(Number(count) + by).padStart(count.length, '0'));
    await importHistory('', ...[1, 2].map((by) => `${later(by)},${asset.code},Old work,2020-05-14`));
    expect(await raise()).toMatchObject({ status: 'open', number: later(3) });
  });

  test('refuses the future, an unknown schedule and the number of work on another asset', async () => {
    const [one, other] = [await shop.asset(), await shop.asset()];
    await importHistory('', `TAKEN,${one.code},Work,2020-05-14`);
    const rows = [
      `F,${one.code},Work,${inDays(3)},`,
      `S,${one.code},Work,2020-05-14,None`,
      `taken,${other.code},Work,2020-05-14,`,
    ];
    await expect(importHistory(',Schedule', ...rows)).rejects.toMatchObject({
      errors: [{ column: 'Completed on' }, { column: 'Schedule' }, { column: 'Number' }],
    });
  });
});

test('open work comes in once as live work, less what a schedule raises', async () => {
  const asset = await shop.asset();
  await yearly(asset);
  const file = `Number,Asset,Title,Priority\nJ-77,${asset.code},Leak,High\nJ-78,${asset.code},Overhaul,`;

  expect(await admin.import(openWorkImport, file)).toMatchObject({ created: 1, skipped: 1 });
  expect(await admin.import(openWorkImport, file)).toMatchObject({ created: 0, skipped: 2 });
  const [order, ...others] = await admin.all(workOrders.list, { q: 'J-77' });
  expect(others).toEqual([]);
  const having = (priority) => admin.all(workOrders.list, { q: 'J-77', priority });
  expect([await having('high'), await having('low')]).toMatchObject([[{ id: order.id }], []]);
  expect(await admin.call(workOrders.complete, { id: order.id })).toMatchObject({
    priority: 'high',
    formerNumber: 'J-77',
    status: 'completed',
  });
});
