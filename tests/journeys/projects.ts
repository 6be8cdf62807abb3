import { customers, jobs, pages, projects, vessels, workOrders } from '@fairlead/contracts';
import { inDays, pick } from '@fairlead/testing';
import { fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, asColleague, given, page, shop } from './set-up';
import { inDialog, tick } from './steps';

const {
  create,
  update,
  addWork,
  returnWork,
  start,
  askVariation,
  approveVariation,
  rejectVariation,
  close,
  reopen,
  cancel,
} = projects;

journey(
  'a docking is planned over a booking, specified, put out to a yard, varied, closed a day late and reopened',
  [create, update, addWork, returnWork, start, askVariation, approveVariation, rejectVariation, close, reopen],
  async () => {
    const { assetId } = await admin.call(vessels.create, { code: 'DOCKED', name: 'Petrel', type: 'tug' });
    const [yard, store, customer] = [
      await given.vendor(),
      await given.warehouse(),
      await admin.call(customers.create, { code: 'TOWED', name: 'Towed' }),
    ];
    const job = await admin.call(jobs.create, {
      title: 'Tow',
      customerId: customer.id,
      startsOn: inDays(4),
      endsOn: inDays(5),
      bookings: [{ assetId }],
    });
    const defect = await admin.call(workOrders.reportDefect, { assetId, title: 'Dented plate' });

    await page.goto(`${pages.project('new')}?assetId=${assetId}`);
    await fill(page, { Title: 'Docking of Petrel', 'First day': inDays(-3), 'Last day': inDays(4), Budget: '5000' });
    const project = await send(page, 'Plan project');
    await sees(page, job.number);
    await follow(page, 'Edit');
    await fill(page, { 'Last day': inDays(3) });
    await admin.call(update, { id: project.id, budget: '6000' });
    expect(await send(page, 'Save')).toMatchObject({ budget: '6000.00', endsOn: inDays(3), bookings: [] });

    await press(page, 'What is due');
    await tick('Dented plate');
    await sendDialog(page, 'Add to the specification');
    await inDialog('New item', { 'What is to be done': 'Paint the hull' }, 'Add item');
    expect((await send(page, `Return ${defect.number} to the backlog`)).work).toMatchObject([
      { title: 'Paint the hull' },
    ]);

    await follow(page, 'Ask yards for quotes');
    await pick(page, 'Vendors', yard.name);
    await pick(page, 'Deliver to', store.name);
    expect(await send(page, 'Raise request')).toMatchObject({ lines: [{ itemName: 'Paint the hull' }] });
    await follow(page, project.number);

    await send(page, 'Start');
    for (const work of ['Renew a plate', 'Gild the funnel'])
      await inDialog('New variation', { 'Extra work': work, 'Extra cost': '700' }, 'Ask for approval');
    await asColleague(await given.member('approver'), async (theirs) => {
      await theirs.goto(pages.project(project.id));
      await inDialog('Decide', { Comment: 'No' }, 'Reject', theirs);
      await inDialog('Decide', {}, 'Approve', theirs);
    });
    await sees(page, '$6,700.00');

    const printed = page.waitForEvent('download');
    const closed = await inDialog('Close project', { 'Back in service on': inDays(-1) }, 'Close and print report');
    expect(closed).toMatchObject({
      closedOn: inDays(-1),
      work: [{ status: 'returned' }, { status: 'returned', title: 'Renew a plate' }],
    });
    expect((await printed).suggestedFilename()).toBe(`${project.number}.pdf`);
    expect(await send(page, 'Reopen')).toMatchObject({
      status: 'active',
      work: [{ status: 'open' }, { status: 'open' }],
    });
  },
  120_000,
);

journey('a project that has not started is cancelled', [cancel], async () => {
  const { id } = await admin.call(create, {
    title: 'Refit',
    assetId: (await shop.asset()).id,
    startsOn: inDays(5),
    endsOn: inDays(9),
  });
  await page.goto(pages.project(id));
  expect(await inDialog('Cancel project', { Reason: 'She is sold' })).toMatchObject({ status: 'cancelled' });
});
