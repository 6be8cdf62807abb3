import {
  contracts,
  customerSigning,
  dispatch,
  invoices,
  jobLogs,
  jobs,
  riskReports,
  signingLinks,
} from '@fairlead/contracts';
import { Harbour, inDays, textOfPdf } from '@fairlead/testing';
import { type Charterer, refusal } from '../jobs/charterer';
import { sign, standing, tokenOf, visitorTo } from './set-up';
import { sails } from './voyage';

export function harbourProofStories(office: Charterer) {
  const harbour = new Harbour(office);
  const call = (operation, input) => office.admin.call(operation, input);

  async function ordered(tugs, startsAt, terms = {}) {
    const [{ id: customerId }, { id: tariffId }] = [await harbour.agent(), await harbour.tariff()];
    const agreed = { title: 'Towage', customerId, tariffId, startsOn: '2025-01-01', signatureRequired: true, ...terms };
    await call(contracts.create, agreed);
    return harbour.order(tugs, { customerId, tariffId: null, startsAt });
  }

  test('is signed as she lets go, across midnight and a clock change, and is then billed once she is back', async () => {
    const tug = await office.sea.soundVessel();
    const job = await ordered([tug], '2025-10-25T23:50:00+02:00');
    const tap = (tap, at) => call(dispatch.tap, { id: job.id, assetId: tug.assetId, tap, at });
    await tap('under-way', '2025-10-25T23:50:00+02:00');
    await tap('made-fast', '2025-10-26T02:30:00+02:00');
    await expect(sign(office.admin, { jobId: job.id })).rejects.toMatchObject(refusal('nothing-to-sign'));
    await tap('let-go', '2025-10-26T02:10:00+01:00');

    expect((await sign(office.admin, { jobId: job.id })).statement.parts).toMatchObject([
      {
        shipName: 'Nordic Star',
        date: '2025-10-25',
        madeFastAt: '2025-10-26T02:30:00+02:00',
        letGoAt: '2025-10-26T02:10:00+01:00',
        backAt: null,
      },
    ]);
    await tap('back', '2025-10-26T02:20:00+01:00');
    expect(await standing(office.admin, { jobId: job.id })).toMatchObject({ state: 'signed' });
    // 210 minutes: the first hour, and five half hours.
    expect(await harbour.invoice(job)).toMatchObject([{ net: '1470.00' }]);
  });

  test('waits for each boat, and is signed for what it is priced from, whatever the log says', async () => {
    const { admin, sea } = office;
    const tugs = [await sea.soundVessel(), await sea.soundVessel()];
    const job = await ordered(tugs, '2025-06-04T10:00:00+02:00');
    for (const tug of tugs) await harbour.run(job, tug, 95);
    const [log] = await admin.all(jobLogs.list, { assetId: tugs[0].assetId });
    await call(jobLogs.update, {
      id: log.id,
      activities: [{ from: '10:00', to: '10:40', activity: 'working', jobId: job.id }],
    });

    const { statement } = await sign(admin, { jobId: job.id, logId: log.id });
    expect(statement.parts).toMatchObject([{ assetId: tugs[0].assetId, backAt: '2025-06-04T11:35:00+02:00' }]);
    await expect(harbour.invoice(job)).rejects.toMatchObject(refusal('not-signed'));

    const token = tokenOf(await call(signingLinks.create, { jobId: job.id }));
    const shown = await visitorTo(office).call(customerSigning.open, { token });
    expect(shown.statement.parts).toMatchObject([{ assetId: tugs[1].assetId }]);
    await visitorTo(office).call(customerSigning.sign, { token, statement: shown.statement, name: 'T. Berg' });
    expect(await standing(admin, { jobId: job.id })).toMatchObject({ state: 'signed' });

    await call(dispatch.change, { id: job.id, grossTonnage: '4900' });
    expect(await standing(admin, { jobId: job.id })).toMatchObject({ state: 'unsigned', open: 2 });
    await expect(harbour.invoice(job)).rejects.toMatchObject(refusal('not-signed'));
  });

  test("has its signature and the boat's track behind its invoice", async () => {
    const tug = await office.sea.soundVessel();
    const { startsAt: midnight } = await call(jobs.timeline, { from: inDays(-3), to: inDays(-3) });
    await sails(office.given, tug.assetId, midnight, 9);
    const job = await ordered([tug], new Date(Date.parse(midnight) + 6 * 3_600_000).toISOString());
    await harbour.run(job, tug, 60);
    await sign(office.admin, { jobId: job.id });

    const [{ id }] = await harbour.invoice(job);
    const pdf = await office.admin.send(invoices.backing, { id });
    const text = (await textOfPdf(Buffer.from(await pdf.arrayBuffer()))).replace(/\s+/g, ' ');
    for (const words of ['served Nordic Star', 'Gross tonnage 3000', 'R. Holm', '9.0 nautical miles', '1.0 h run']) {
      expect(text).toContain(words);
    }
  });

  test('is at risk at its tariff, less the discount', async () => {
    const tug = await office.sea.soundVessel();
    await ordered([tug], `${inDays(5)}T10:00:00Z`, { discountRate: '10' });
    await office.sea.certificate(tug, 'OPERATING', { expiresOn: inDays(2) });
    expect(await call(riskReports.revenue, { vesselAssetId: tug.assetId })).toMatchObject({
      totals: { amount: '378.00', days: 1, unpricedDays: 0 },
    });
  });
}
