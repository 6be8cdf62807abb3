import { assetPrintouts, assetStanding, documents, workOrders } from '@fairlead/contracts';
import { eventually, hoursAgo, inDays, textOfPdf } from '@fairlead/testing';
import { admin, fitter, given, planOf, shop } from './set-up';

describe('a work order', () => {
  test('can be reported by anyone with a role, with a photo, and signed off only by a second person', async () => {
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
  });

  test('is listed as unfinished and as overdue until it is completed', async () => {
    const { id: assetId } = await shop.asset();
    const raise = (title, days) => admin.call(workOrders.create, { assetId, title, dueOn: inDays(days) });
    await fitter.call(workOrders.complete, { id: (await raise('Done', -2)).id });
    await raise('Late', -1);
    await raise('Ahead', 1);
    const titles = async (filters) =>
      (await admin.call(workOrders.list, { assetId, ...filters })).items.map(({ title }) => title);

    expect([await titles({ unfinished: true }), await titles({ unfinished: false })]).toEqual([
      ['Late', 'Ahead'],
      ['Done'],
    ]);
    expect([await titles({ overdue: true }), await titles({ overdue: false })]).toEqual([['Late'], ['Done', 'Ahead']]);
  });

  test("adds to its asset's completion, compliance, MTBF and MTTR", async () => {
    const meter = await shop.hourMeter();
    const { assetId } = meter;
    await shop.reads(meter, '1000', 2000);
    await shop.reads(meter, '1900');
    const raise = (fields) => admin.call(workOrders.create, { assetId, title: 'Job', ...fields });
    for (const downtimeHours of ['2', '7'])
      await fitter.call(workOrders.complete, { id: (await raise({})).id, downtimeHours });
    for (const hours of [24 * 6, 24 * 5, 0]) {
      const { id } = await raise({ kind: 'inspection', dueOn: inDays(-5) });
      await fitter.call(workOrders.complete, { id, at: hoursAgo(hours), pastWork: true });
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
});
