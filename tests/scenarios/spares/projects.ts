import {
  assets,
  costs,
  customers,
  jobs,
  notifications,
  pmSchedules,
  projectImport,
  projectReports,
  projects,
  projectWorkImport,
  purchaseOrders,
  quoteRequests,
  readiness,
  shipCertificates,
  shipCertificateTypes,
  vendorBills,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays, textOfPdf } from '@fairlead/testing';
import { admin, given, refusal, ship, shop } from './set-up';

const plan = (assetId, from, to, more = {}) =>
  admin.call(projects.create, {
    title: 'Docking',
    assetId,
    startsOn: inDays(from),
    endsOn: inDays(to),
    outOfService: true,
    ...more,
  });

let made = 0;
async function book(assetId, from, to) {
  const { id: customerId } = await admin.call(customers.create, { code: `C${++made}`, name: `Customer ${made}` });
  return admin.call(jobs.create, {
    title: 'Tow',
    customerId,
    startsOn: inDays(from),
    endsOn: inDays(to),
    bookings: [{ assetId }],
  });
}

async function stoppedOn({ id }, day) {
  const { reasons } = await admin.call(readiness.ofVessel, { id, from: inDays(day), to: inDays(day) });
  return reasons.some(({ code }) => code === 'in-project');
}

const costsOf = ({ id }) => admin.call(projects.costs, { id });
const hasCosts = (project, figures) => eventually(async () => expect(await costsOf(project)).toMatchObject(figures));

describe('a project that takes her out of service', () => {
  test('names the bookings that it overlaps, stops her on its days, and refuses new bookings on them', async () => {
    const { vessel, assetId } = await ship();
    const [job] = [await book(assetId, 8, 10), await book(assetId, 21, 22)];
    const project = await plan(assetId, 10, 20);
    expect(project.bookings).toMatchObject([{ jobNumber: job.number, to: inDays(10) }]);
    expect(await Promise.all([9, 10, 20, 21].map((day) => stoppedOn(vessel, day)))).toEqual([false, true, true, false]);

    await expect(book(assetId, 20, 20)).rejects.toMatchObject({
      code: 'out-of-service',
      detail: expect.stringContaining(project.number),
    });
    await expect(admin.call(jobs.update, { id: job.id, endsOn: inDays(11) })).rejects.toEqual(
      refusal('out-of-service'),
    );
    expect(await admin.call(jobs.update, { id: job.id, title: 'Renamed' })).toMatchObject({ title: 'Renamed' });
    expect((await admin.call(projects.update, { id: project.id, endsOn: inDays(21) })).bookings).toHaveLength(2);

    await admin.call(projects.cancel, { id: project.id, reason: 'No dock is free' });
    expect(await book(assetId, 15, 15)).toMatchObject({ status: 'planned' });
  });

  test('stops her on every day while it overruns, and tells of the bookings, until it is closed', async () => {
    const { vessel, assetId } = await ship();
    const [job, planner] = [await book(assetId, 30, 31), await given.member('admin')];
    const { id, number } = await plan(assetId, -10, -1);
    expect(await admin.call(projects.get, { id })).toMatchObject({ overrunning: true, bookings: [{ jobId: job.id }] });
    expect(await stoppedOn(vessel, 60)).toBe(true);
    await given.product.queueJob('assets', 'report-overruns');
    const told = expect.objectContaining({
      title: expect.stringContaining(`${number} overruns`),
      detail: expect.stringContaining(job.number),
    });
    await eventually(async () =>
      expect(await planner.all(notifications.list, { kind: 'project-overlaps' })).toContainEqual(told),
    );

    await admin.call(projects.close, { id, date: inDays(-2) });
    expect(await Promise.all([-3, -2, 0].map((day) => stoppedOn(vessel, day)))).toEqual([true, false, false]);
  });

  test('is the only kind that does', async () => {
    const { vessel, assetId } = await ship();
    await plan(assetId, 0, 5, { outOfService: false });
    expect([await stoppedOn(vessel, 1), (await book(assetId, 1, 2)).status]).toEqual([false, 'planned']);
  });
});

test('a specification takes deferred defects, scheduled work, surveys and new items, and goes to the yards', async () => {
  const [{ vessel, store, assetId }, yard] = [await ship(), await given.vendor()];
  const defect = await admin.call(workOrders.reportDefect, { assetId, title: 'Dented plate' });
  await admin.call(workOrders.defer, { id: defect.id, toDate: inDays(200), reason: 'At the docking' });
  await (await given.member('maintainer')).call(workOrders.approveDeferral, { id: defect.id });
  const yearly = (title, day) =>
    admin.call(pmSchedules.create, {
      assetId,
      title,
      mode: 'fixed',
      every: { count: 1, unit: 'year' },
      startOn: inDays(day),
    });
  const [anodes] = [await yearly('Anodes', 120), await yearly('Far off', 300)];
  const [{ id: typeId }] = await admin.all(shipCertificateTypes.list, { code: 'CLASS' });
  await admin.call(shipCertificates.create, { vesselId: vessel.id, typeId, issuedOn: inDays(-260) });

  const { id } = await plan(assetId, 100, 110);
  const candidates = async () => (await admin.call(projects.candidates, { id })).items;
  const [, survey] = await candidates();
  expect(await candidates()).toMatchObject([
    { id: defect.id, source: 'deferred' },
    { title: expect.stringMatching(/^Annual survey/) },
    { id: anodes.id },
  ]);
  const chosen = { id, workOrderIds: [defect.id], scheduleIds: [anodes.id] };
  await admin.call(projects.addWork, {
    ...chosen,
    items: [
      { title: survey.title, survey: true },
      { title: 'Paint', description: 'Two coats' },
    ],
  });
  const { work } = await admin.call(projects.addWork, chosen);
  expect(work.map(({ source }) => source)).toEqual(['defect', 'scheduled', 'survey', 'new']);
  expect(await candidates()).toEqual([]);
  await expect(
    admin.call(projects.addWork, { id: (await plan(assetId, 150, 160)).id, workOrderIds: [defect.id] }),
  ).rejects.toEqual(refusal('on-another-project'));

  const request = await admin.call(quoteRequests.create, {
    projectId: id,
    warehouseId: store.id,
    vendorIds: [yard.id],
  });
  expect(request.lines.at(-1)).toMatchObject({ itemName: 'Paint', detail: expect.stringContaining('Two coats') });
  const lines = request.lines.map((line) => ({ lineId: line.id, unitPrice: '1000', vendorId: yard.id }));
  await admin.call(quoteRequests.enterQuote, { id: request.id, vendorId: yard.id, lines });
  const { orders } = await admin.call(quoteRequests.award, { id: request.id, awards: lines });
  await hasCosts({ id }, { committed: '0.00' });
  expect(await admin.call(purchaseOrders.submit, { id: orders[0].id })).toMatchObject({ projectId: id, assetId });
  await hasCosts({ id }, { committed: '4000.00', actual: '0.00' });
});

test('the budget is set against orders, bills, labour and parts, each counted once', async () => {
  const [{ store, assetId }, item, yard, approver] = [
    await ship(),
    await given.item(),
    await given.vendor(),
    await given.member('approver'),
  ];
  const project = await plan(assetId, 0, 10, { budget: '10000' });
  const projectId = project.id;
  const order = async (line) => {
    const { id } = await admin.call(purchaseOrders.create, {
      vendorId: yard.id,
      warehouseId: store.id,
      projectId,
      lines: [line],
    });
    return admin.call(purchaseOrders.submit, { id });
  };
  const [dock, anodes] = [
    await order({ description: 'Dock days', quantity: '10', unitPrice: '500' }),
    await order({ itemId: item.id, quantity: '10', unitPrice: '20' }),
  ];
  await hasCosts(project, { committed: '5200.00', actual: '0.00', remaining: '4800.00' });

  await admin.receives(dock, '4');
  await admin.receives(anodes, '10');
  await hasCosts(project, { committed: '3200.00', actual: '2000.00' });

  const parts = [{ itemId: item.id, quantity: '10' }];
  const fitting = await admin.call(workOrders.create, {
    assetId,
    projectId,
    title: 'Fit anodes',
    warehouseId: store.id,
    parts,
  });
  await shop.withPartsSettled(fitting);
  await admin.call(workOrders.complete, { id: fitting.id, labour: [{ hours: '5', rate: '60' }] });
  const bill = await admin.call(vendorBills.create, {
    vendorId: yard.id,
    vendorNumber: 'T1',
    projectId,
    lines: [{ description: 'Tugs', quantity: '1', unitPrice: '750' }],
  });
  await (await given.member('accountant')).call(vendorBills.approve, { id: bill.id });
  await hasCosts(project, { committed: '3000.00', actual: '3250.00', remaining: '3750.00' });
  expect((await admin.call(costs.rows, { vesselAssetId: assetId })).totals.amount).toBe('3250.00');

  await admin.call(projects.start, { id: projectId });
  await expect(admin.call(workOrders.create, { assetId, projectId, title: 'Extra' })).rejects.toEqual(
    refusal('variation-required'),
  );
  await expect(
    (await given.member('maintainer')).call(projects.update, { id: projectId, budget: '99999' }),
  ).rejects.toEqual(refusal('variation-required'));
  const { variations } = await admin.call(projects.askVariation, {
    id: projectId,
    title: 'Renew a plate',
    amount: '1500',
  });
  const decision = { id: projectId, variationId: variations[0].id };
  expect(await approver.all(projects.list, { toDecide: true })).toMatchObject([{ id: projectId }]);
  expect(await admin.all(projects.list, { toDecide: true })).toEqual([]);
  await expect(admin.call(projects.approveVariation, decision)).rejects.toEqual(refusal('own-variation'));
  await expect(admin.call(projects.close, { id: projectId })).rejects.toEqual(refusal('variation-pending'));
  await hasCosts(project, { budget: '10000.00' });
  expect(await approver.call(projects.approveVariation, decision)).toMatchObject({ workCount: 2, doneCount: 1 });
  await expect(approver.call(projects.approveVariation, decision)).rejects.toEqual(refusal('wrong-state'));

  await admin.call(vendorBills.void, { id: bill.id, reason: 'Not ours' });
  await hasCosts(project, { budget: '11500.00', actual: '2500.00' });
  expect((await admin.call(projectReports.budgets, { vesselAssetId: assetId })).totals).toMatchObject({
    budget: '11500.00',
    remaining: '6000.00',
  });
});

test('closing returns unfinished work, whose cost so far stays and whose later cost does not', async () => {
  const { assetId } = await ship();
  const first = await plan(assetId, -5, 0);
  const [{ id }] = (await admin.call(projects.addWork, { id: first.id, items: [{ title: 'Paint the mast' }] })).work;
  const worked = (hours) => admin.call(workOrders.update, { id, labour: [{ hours, rate: '50' }] });
  await worked('2');
  await admin.call(projects.close, { id: first.id });
  expect(await admin.call(projects.reopen, { id: first.id })).toMatchObject({
    work: [{ status: 'open' }],
    workCount: 1,
  });
  expect(await admin.call(projects.close, { id: first.id })).toMatchObject({
    work: [{ status: 'returned' }],
    workCount: 1,
  });
  expect(await admin.call(workOrders.get, { id })).toMatchObject({ status: 'open', projectId: null });

  const second = await plan(assetId, 1, 2);
  await admin.call(projects.addWork, { id: second.id, workOrderIds: [id] });
  await worked('5');
  await hasCosts(second, { actual: '150.00' });
  await hasCosts(first, { actual: '100.00' });

  const text = await textOfPdf(Buffer.from(await (await admin.send(projects.report, { id: first.id })).arrayBuffer()));
  for (const words of ['Returned to the backlog', 'Paint the mast', '100.00']) expect(text).toContain(words);
});

test('a project is hidden from another division and another vessel', async () => {
  const { assetId } = await ship((await given.division()).id);
  const { id } = await plan(assetId, 1, 2);
  for (const stranger of [
    await given.member('maintainer', [(await given.division()).id]),
    await given.member('maintainer', [], [(await ship()).assetId]),
  ]) {
    await expect(stranger.call(projects.costs, { id })).rejects.toMatchObject({ status: 404 });
    expect([await stranger.all(projects.list, {}), await stranger.all(projectReports.budgets, {})]).toEqual([[], []]);
  }
});

test("a yard's order tells the same work on two machines apart", async () => {
  const [{ store, assetId }, yard] = [await ship(), await given.vendor()];
  const { id } = await plan(assetId, 10, 20);
  for (const name of ['Port', 'Starboard']) {
    const shaft = await admin.call(assets.create, { code: `${name}-SHAFT`, name: `${name} shaft`, parentId: assetId });
    await admin.call(projects.addWork, { id, items: [{ title: 'Draw', assetId: shaft.id }] });
  }
  const request = await admin.call(quoteRequests.create, {
    projectId: id,
    warehouseId: store.id,
    vendorIds: [yard.id],
  });
  expect(request.lines.map(({ itemName }) => itemName)).toEqual(['Draw: Port shaft', 'Draw: Starboard shaft']);
});

test('an imported docking stops her, tells of her bookings, and is not planned twice or in the past', async () => {
  const [{ vessel, assetId }, planner] = [await ship(), await given.member('admin')];
  const [, job] = [await book(assetId, 2, 3), await book(assetId, 12, 13)];
  const send = (from, to, budget) =>
    admin.import(
      projectImport,
      `Title,Asset,Starts,Ends,Budget\nRefit,${vessel.code},${inDays(from)},${inDays(to)},${budget}`,
    );
  expect(await send(10, 20, '500')).toMatchObject({ created: 1 });
  expect(await send(10, 21, '700')).toMatchObject({ created: 0, updated: 1 });
  expect(await admin.all(projects.list, { withinId: assetId })).toMatchObject([
    { endsOn: inDays(21), budget: '700.00' },
  ]);
  expect(await stoppedOn(vessel, 21)).toBe(true);
  await eventually(async () => {
    const told = JSON.stringify(await planner.all(notifications.list, {}));
    expect([...new Set(told.match(/JOB-[\d-]+/g))]).toEqual([job.number]);
  });
  await expect(send(-20, -10, '1')).rejects.toMatchObject({ errors: [{ column: 'Ends' }] });
});

test('a specification is imported once, and after the start a new line takes a variation', async () => {
  const { assetId } = await ship();
  const { id, number } = await plan(assetId, 0, 10);
  const send = (...rows) =>
    admin.import(projectWorkImport, ['Project,Title,Description', ...rows.map((row) => `${number},${row}`)].join('\n'));

  expect(await send('Blast the hull,Sa 2.5', 'Draw the shaft,')).toMatchObject({ created: 2 });
  await admin.call(projects.start, { id });
  expect(await send('Blast the hull,Sa 2')).toMatchObject({ created: 0, updated: 1 });
  await expect(send('Renew the anodes,')).rejects.toMatchObject({
    errors: [{ row: 2, message: expect.stringContaining('variation') }],
  });
  const specified = await admin.all(workOrders.list, { assetId, sort: 'number' });
  expect(specified.map(({ title }) => title)).toEqual(['Blast the hull', 'Draw the shaft']);
  expect(await admin.call(workOrders.get, specified[0])).toMatchObject({ description: 'Sa 2' });
});
