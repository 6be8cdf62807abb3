import {
  assetPrintouts,
  assetStanding,
  documents,
  issueReturns,
  notifications,
  pmSchedules,
  stockIssues,
  workOrders,
} from '@fairlead/contracts';
import { Company, eventually, hoursAgo, inDays, type Member, textOfPdf, Workshop } from '@fairlead/testing';

let given: Company;
let shop: Workshop;
let admin: Member;
let fitter: Member;

beforeAll(async () => {
  given = await Company.open({ apart: ['assets', 'assets', 'inventory'] });
  ({ admin } = given);
  shop = new Workshop(given);
  fitter = await given.member('maintainer');
});
afterAll(() => given.close());

const planOf = ({ id }) => admin.call(pmSchedules.get, { id });
const ordersOn = async ({ assetId }) => (await admin.call(workOrders.list, { assetId, sort: 'number' })).items;
const costOf = async ({ assetId }) => (await admin.call(assetStanding.figures, { id: assetId })).cost;
const inbox = async (member) => (await member.call(notifications.list, {})).items.map(({ title }) => title);

/** A work order that needs some of an item, of which the store has some at 25 each. */
async function needing(quantity, inStock) {
  const place = await given.place();
  await admin.opens(place, inStock, '25');
  const order = await admin.call(workOrders.create, {
    assetId: (await shop.asset()).id,
    title: 'Change the filters',
    assigneeId: fitter.id,
    warehouseId: place.warehouse.id,
    parts: [{ itemId: place.item.id, quantity }],
  });
  const using = (issuedQuantity) => ({ id: order.id, parts: [{ itemId: place.item.id, issuedQuantity }] });
  return { place, using, order: await shop.withPartsSettled(order) };
}

// Each story has its own assets and stock, and mostly waits for a job, so they run side by side.
describe('a schedule', () => {
  test.concurrent(
    'raises one work order with two replicas running, and completing twice advances it once',
    async () => {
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
    },
  );

  test.concurrent(
    'raised by hand on both replicas at once has one work order, and early completion advances it',
    async () => {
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
    },
  );

  test.concurrent('that a jump takes over several thresholds raises one, and shows what was missed', async () => {
    const meter = await shop.hourMeter();
    const service = await shop.service(meter, '250');
    await shop.reads(meter, '800');

    const order = await shop.raisedBy(service);
    expect(order).toMatchObject({ dueReading: '250', overdue: true, missed: { count: 2, readings: ['500', '750'] } });
    await fitter.call(workOrders.complete, { id: order.id });
    expect(await planOf(service)).toMatchObject({ nextDueReading: '1000' });
    expect(await ordersOn(service)).toHaveLength(1);
  });

  test.concurrent('absorbs a smaller one that is due with it, also one that was raised first', async () => {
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

  test.concurrent('by date is deferred only by a second person, and keeps its grid', async () => {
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

  test.concurrent("is copied to a sister's own meter, and forecast with its parts", async () => {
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

describe('a work order', () => {
  test.concurrent(
    'can be reported by anyone with a role, with a photo, and signed off only by a second person',
    async () => {
      const reporter = await given.member('crewing');
      const { id, number } = await reporter.call(workOrders.reportDefect, {
        assetId: (await shop.asset()).id,
        title: 'Leaking gland',
      });
      await eventually(() =>
        reporter.upload(documents.create, { recordId: id, fileName: 'gland.jpg', category: 'photo' }, 'a photo'),
      );
      await expect(reporter.call(workOrders.start, { id })).rejects.toMatchObject({ status: 403 });

      await fitter.call(workOrders.update, {
        id,
        needsSignOff: true,
        checklist: [{ text: 'Leak rate', unit: 'ml/min', high: '5' }],
      });
      const card = await textOfPdf(await (await fitter.send(assetPrintouts.jobCard, { id })).arrayBuffer());
      expect(card).toMatch(new RegExp(`${number}.*Leaking gland.*Leak rate to 5 ml/min.*Signed off by`));

      const checklist = [{ text: 'Leak rate', unit: 'ml/min', result: 'done', reading: '2' }];
      expect(await fitter.call(workOrders.complete, { id, checklist })).toMatchObject({ awaitsSignOff: true });
      await expect(fitter.call(workOrders.signOff, { id })).rejects.toMatchObject({ code: 'own-work' });
      expect(await admin.call(workOrders.signOff, { id })).toMatchObject({ awaitsSignOff: false });
    },
  );

  test.concurrent("adds to its asset's completion, compliance, MTBF and MTTR", async () => {
    const meter = await shop.hourMeter();
    const { assetId } = meter;
    await shop.reads(meter, '1000', 2000);
    await shop.reads(meter, '1900');
    const raise = (fields) => admin.call(workOrders.create, { assetId, title: 'Job', ...fields });
    for (const downtimeHours of ['2', '7'])
      await fitter.call(workOrders.complete, { id: (await raise({})).id, downtimeHours });
    for (const hours of [24 * 6, 24 * 5, 0]) {
      const { id } = await raise({ kind: 'inspection', dueOn: inDays(-5) });
      await fitter.call(workOrders.complete, { id, at: hoursAgo(hours) });
    }
    const skipped = await shop.service(meter, '1000');
    await fitter.call(workOrders.cancel, { id: (await shop.raisedBy(skipped)).id, reason: 'Laid up' });

    expect(await planOf(skipped)).toMatchObject({ nextDueReading: '2000', lastDoneReading: '0' });
    expect((await admin.call(assetStanding.figures, { id: assetId })).reliability).toMatchObject({
      due: 4,
      completion: '75',
      compliance: '50',
      downtimeHours: '9',
      mtbfHours: '450',
      mttrHours: '4.5',
    });
  });

  test.concurrent(
    'reserves its parts, issues them at cost, returns the unused, and counts each cost once',
    async () => {
      const { place, order, using } = await needing('4', '5');
      expect(await admin.stockOf(place)).toMatchObject({ onHand: '5', reserved: '4' });
      await expect(admin.issues(place, '2')).rejects.toMatchObject({ code: 'insufficient-stock' });

      expect(await fitter.call(workOrders.issueParts, { id: order.id })).toMatchObject({ partsCost: '100.00' });
      await fitter.call(workOrders.issueParts, using('4'));
      const costs = { labour: [{ hours: '1.5', rate: '40' }], outsideCosts: [{ description: 'Crane', amount: '200' }] };
      expect(await fitter.call(workOrders.complete, { ...using('3'), ...costs })).toMatchObject({
        status: 'completed',
        cost: '335.00',
      });

      expect(await admin.stockOf(place)).toMatchObject({ onHand: '2', reserved: '0', value: '50.00' });
      const total = { labour: '60.00', outside: '200.00', parts: '75.00', services: '0.00', total: '335.00' };
      await eventually(async () => expect(await costOf(order)).toEqual(total));

      const [{ id: stockIssueId }] = (await admin.call(stockIssues.list, { workOrderId: order.id })).items;
      const [line] = (await admin.call(stockIssues.get, { id: stockIssueId })).lines;
      await admin.call(issueReturns.post, { stockIssueId, lines: [{ issueLineId: line.id, quantity: '1' }] });
      await eventually(async () =>
        expect(await admin.call(workOrders.get, { id: order.id })).toMatchObject({ partsCost: '50.00' }),
      );
    },
  );

  test.concurrent(
    'that is short is refused its parts, gets them as they come free, and frees them when cancelled',
    async () => {
      const { place, order: first } = await needing('2', '3');
      const parts = [{ itemId: place.item.id, quantity: '3' }];
      const draft = {
        assetId: first.assetId,
        title: 'Second',
        assigneeId: fitter.id,
        warehouseId: place.warehouse.id,
        parts,
      };
      const second = await shop.withPartsSettled(await admin.call(workOrders.create, draft));
      expect(second).toMatchObject({ short: true, parts: [{ reservedQuantity: '1', shortQuantity: '2' }] });

      await expect(fitter.call(workOrders.complete, { id: second.id })).rejects.toMatchObject({
        code: 'insufficient-stock',
      });
      expect(await shop.withPartsSettled(second)).toMatchObject({ status: 'open', parts: [{ reservedQuantity: '1' }] });

      await fitter.call(workOrders.cancel, { id: first.id, reason: 'Not needed' });
      await eventually(async () =>
        expect(await inbox(fitter)).toContain(`The parts for ${second.number} have arrived`),
      );
      expect(await admin.stockOf(place)).toMatchObject({ onHand: '3', reserved: '3' });
    },
  );
});

test('a crash between issuing the parts and completing the order neither loses nor doubles stock or cost', async () => {
  const { place, order } = await needing('4', '5');
  const replicas = [0, 1].map((replica) => given.product.processOf('assets', replica));
  const issues = async () => (await admin.call(stockIssues.list, { workOrderId: order.id })).items;
  const stored = async () =>
    (await given.product.sql('SELECT status FROM assets.work_orders WHERE id = $1', [order.id]))[0];

  // The database drops each completion, so inventory issues and the order stays open until assets is killed.
  await given.product.sql(
    `ALTER TABLE assets.work_orders ADD CONSTRAINT crash CHECK (id <> '${order.id}' OR status <> 'completed')`,
  );
  await fitter.send(workOrders.complete, { id: order.id });
  await Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));
  expect([(await issues()).length, await stored()]).toEqual([1, { status: 'open' }]);

  await given.product.sql('ALTER TABLE assets.work_orders DROP CONSTRAINT crash');
  await Promise.all(replicas.map((replica) => replica.startAgain()));

  await eventually(async () =>
    expect(await admin.call(workOrders.get, { id: order.id })).toMatchObject({ status: 'completed', cost: '100.00' }),
  );
  await expect(fitter.call(workOrders.complete, { id: order.id })).rejects.toMatchObject({ code: 'wrong-state' });
  expect(await issues()).toHaveLength(1);
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '1', reserved: '0', value: '25.00' });
  await eventually(async () => expect(await costOf(order)).toMatchObject({ parts: '100.00', total: '100.00' }));
});

test('a completion that finds inventory away is kept, and finished once when it is back', async () => {
  const { place, order } = await needing('2', '5');
  const inventory = given.product.processOf('inventory');
  await inventory.stop('SIGKILL');

  for (let retry = 0; retry < 2; retry++) {
    await expect(fitter.call(workOrders.complete, { id: order.id, version: order.version })).rejects.toMatchObject({
      status: 503,
    });
  }
  await inventory.startAgain();

  await eventually(async () =>
    expect(await admin.call(workOrders.get, { id: order.id })).toMatchObject({
      status: 'completed',
      completedBy: { id: fitter.id },
    }),
  );
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '3', reserved: '0' });
});
