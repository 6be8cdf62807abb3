import { audit, invoices, jobLogs, jobs, logChecks, siteImport, sites } from '@fairlead/contracts';
import { eventually, inDays, Mailbox, textOfPdf } from '@fairlead/testing';
import { type Charterer, refusal } from '../jobs/charterer';
import { correct, sign } from './set-up';
import { sails } from './voyage';

export function trackStories(office: Charterer) {
  const date = inDays(-3);
  const pdfText = async (response) => (await textOfPdf(Buffer.from(await response.arrayBuffer()))).replace(/\s+/g, ' ');

  async function dayAtSea(longitude, fields = {}) {
    const { assetId } = await office.sea.soundVessel();
    const job = await office.started([{ assetId }], { startsOn: inDays(-5), endsOn: inDays(5), ...fields });
    const { startsAt, endsAt } = await office.admin.call(jobs.timeline, { from: date, to: date });
    // The stories tell the time by the clock, which on two days of the year is an hour from the time that has passed.
    const shift = Date.parse(endsAt) - Date.parse(startsAt) - 86_400_000;
    await sails(office.given, assetId, new Date(Date.parse(startsAt) + shift).toISOString(), longitude);
    return { assetId, job };
  }

  test('flags standby while making 9 knots, and an approval in spite of it is an override', async () => {
    const { admin } = office;
    const { assetId, job } = await dayAtSea(1);
    const activities = [
      { to: '12:00', activity: 'standby', jobId: job.id },
      { to: '24:00', activity: 'working', jobId: job.id },
    ];
    const { id } = await office.log(assetId, date, job.id, { activities });
    expect(await admin.call(logChecks.check, { id })).toEqual({
      state: 'contradicted',
      contradictions: [{ from: '00:00', to: '12:00', activity: 'standby', found: 'moving', minutes: 120, knots: 9 }],
    });
    await admin.call(jobLogs.approve, { id });
    await correct(office, { id }, { activities: [{ ...activities[0], to: '06:00' }, activities[1]] });
    expect(await admin.call(logChecks.check, { id })).toMatchObject({ state: 'agrees' });
    await admin.call(jobLogs.approve, { id });
    await eventually(async () => {
      const entries = await admin.all(audit.list, { recordId: id });
      expect(entries.filter(({ action }) => action === 'approved').map(({ flag }) => flag)).toEqual([null, 'override']);
    });

    const unseen = await office.log(assetId, inDays(-5), job.id);
    expect(await admin.call(logChecks.check, { id: unseen.id })).toMatchObject({ state: 'no-telemetry' });
  });

  test("proposes the day's log from her calls at sites, to her own master alone", async () => {
    const { admin, given, sea } = office;
    await admin.import(siteImport, 'Code,Name,Latitude,Longitude\nQUAY,West quay,60,-2.5');
    await expect(admin.call(sites.create, { code: 'HALF', name: 'Half', latitude: '60' })).rejects.toMatchObject(
      refusal('half-a-position'),
    );
    const farm = await admin.call(sites.create, {
      code: 'FARM',
      name: 'Wind farm',
      latitude: '60.3',
      longitude: '-2.5',
    });
    const { assetId, job } = await dayAtSea(-2.5, { siteId: farm.id });
    const master = await given.member('master', [], [assetId]);

    const { activities } = await master.call(logChecks.propose, { id: assetId, date });
    expect(activities.map(({ activity, to, remark, jobId }) => [activity, to, remark, jobId])).toEqual([
      ['in-port', '06:00', 'West quay', job.id],
      ['transit', '08:00', null, job.id],
      ['working', '16:00', 'Wind farm', job.id],
      ['transit', '18:00', null, job.id],
      ['in-port', '24:00', 'West quay', job.id],
    ]);
    expect(await master.all(jobLogs.list, {})).toEqual([]);
    const log = await master.call(jobLogs.create, { assetId, date, activities, submit: true });

    const stranger = await given.member('master', [], [(await sea.vessel()).assetId]);
    await expect(stranger.call(logChecks.propose, { id: assetId, date })).rejects.toMatchObject({ status: 404 });
    await expect(stranger.call(logChecks.check, { id: log.id })).rejects.toMatchObject({ status: 404 });
  });

  test("backs an invoice with the valid signature, and the track and engine hours of the job's own time", async () => {
    const { admin, given } = office;
    const { assetId, job } = await dayAtSea(3);
    const until = (to) => ({
      activities: [
        { to, activity: 'working', jobId: job.id },
        { to: '24:00', activity: 'transit' },
      ],
    });
    const log = await office.log(assetId, date, job.id, until('11:00'));
    await sign(admin, { jobId: job.id }, { name: 'Outdated Signer' });
    await correct(office, log, until('12:00'));
    await sign(admin, { jobId: job.id });
    await admin.call(jobLogs.approve, { id: log.id });
    const { id, backingParts } = await admin.call(invoices.fromWork, { contractId: job.contractId });

    const text = await pdfText(await admin.fetch(`/invoices/${id}/backing`));
    for (const words of [
      'R. Holm, Site manager',
      '18.0 nautical miles',
      '9.0 knots',
      '2.0 h run, from 1,000.0 to 1,002.0',
    ]) {
      expect(text).toContain(words);
    }
    expect(text).not.toContain('Outdated');
    expect([backingParts, (await admin.fetch(`/invoices/${id}/backing?part=2`)).status]).toEqual([1, 422]);

    await admin.call(invoices.issue, { id });
    await admin.call(invoices.send, { id, to: 'backed@example.com' });
    const { attachments } = await Mailbox.of(given.product).awaited('backed@example.com');
    const mailed = attachments.find(({ filename }) => filename.endsWith('logs.pdf'));
    expect(await textOfPdf(Buffer.from(mailed.content))).toContain('R. Holm');
  });

  test('backs an invoice for hire with its signature', async () => {
    const { admin, shop } = office;
    const { id: contractId } = await office.contract([{ kind: 'hire', price: '100', per: 'day' }]);
    const job = await office.started([{ assetId: (await shop.asset()).id, basis: 'hire' }], { contractId });
    const hire = { id: job.id, bookingId: job.bookings[0].id };
    await admin.call(jobs.onHire, { ...hire, date: '2025-06-01' });
    await admin.call(jobs.offHire, { ...hire, date: '2025-06-10' });
    await sign(admin, { jobId: job.id });
    const { id } = await admin.call(invoices.fromWork, { contractId });
    expect(await pdfText(await admin.fetch(`/invoices/${id}/backing`))).toMatch(/1 Jun 2025 to 10 Jun 2025 R\. Holm/);
  });
}
