import {
  billingRuns,
  contracts,
  dispatch,
  harbourCharges,
  invoices,
  jobLogs,
  jobs,
  monthEnds,
  signOffs,
  tariffs,
} from '@fairlead/contracts';
import { Harbour, inDays, textOfPdf } from '@fairlead/testing';
import { type Charterer, refusal } from './charterer';

const wednesday = (time) => `2025-06-04T${time}:00+02:00`;
const startsAt = wednesday('10:00');

export function harbourInvoiceStories(office: Charterer) {
  const harbour = new Harbour(office);
  const call = (operation, input) => office.admin.call(operation, input);
  const issue = ({ id }) => call(invoices.issue, { id });

  async function done(order = {}, boats = 1) {
    const tugs = await Promise.all(Array.from({ length: boats }, () => office.sea.soundVessel()));
    const job = await harbour.order(tugs, { startsAt, ...order });
    for (const tug of tugs) await harbour.run(job, tug);
    await call(harbourCharges.ofJob, job);
    return job;
  }

  async function backAt({ id }, time) {
    const [{ assetId, times }] = (await call(jobs.get, { id })).bookings;
    return call(dispatch.setTimes, { id, boats: [{ assetId, ...times, backAt: wednesday(time) }] });
  }

  async function underContract(terms = {}) {
    const [{ id: customerId }, { id: tariffId }] = [await harbour.agent(), await harbour.tariff()];
    const contract = await call(contracts.create, {
      title: 'Towage',
      customerId,
      tariffId,
      startsOn: '2025-01-01',
      ...terms,
    });
    return { contract, job: await done({ customerId, tariffId: null }) };
  }

  async function cancelledAtHalfPast(terms) {
    const { id: customerId } = await harbour.agent();
    const { id: tariffId } = await harbour.tariff({ cancellationHours: 2, cancellationRate: '50' });
    await call(contracts.create, { title: 'Towage', customerId, tariffId, startsOn: '2025-01-01', ...terms });
    const { id } = await harbour.order([await office.sea.soundVessel()], { customerId, tariffId, startsAt });
    return call(dispatch.cancel, { id, reason: 'Her engine failed', at: wednesday('10:30') });
  }

  const tap = ({ id, bookings: [{ assetId }] }, name, time) =>
    call(dispatch.tap, { id, assetId, tap: name, at: wednesday(time) });

  test('two tugs on a Sunday come to 1,360.80, with the working on each line, once, and in the margin', async () => {
    const tariff = await harbour.tariff({ weekendRate: '50', fuelSurcharges: [{ from: '2025-01-01', rate: '8' }] });
    const job = await done(
      { tariffId: tariff.id, startsAt: '2025-06-08T10:00:00+02:00', customerReference: 'PC-7' },
      2,
    );
    const tries = await Promise.allSettled([harbour.invoice(job), harbour.invoice(job)]);
    const [draft, ...others] = tries.flatMap(({ value }) => value ?? []);

    expect(others).toEqual([]);
    expect(draft).toMatchObject({ net: '1360.80', jobId: job.id, contractId: null, customerReference: 'PC-7' });
    expect(draft.lines.map(({ description }) => description)).toEqual(
      job.bookings.map(
        ({ assetName }) =>
          `${job.number}, your order PC-7, Nordic Star (3,000 GT), Roads to Berth 4. ` +
          `${assetName}, Sun 8 Jun 2025 10:00 to 10:40: ` +
          '40 min, up to 5,000 GT: first 60 min = 420.00; weekend 50% = 210.00; fuel 8% = 50.40.',
      ),
    );
    await issue(draft);
    expect(await call(jobs.margin, job)).toMatchObject({ revenue: '1360.80' });
  });

  test("a contract gives its discount and tax, and its day rates never bill a harbour job's log", async () => {
    const rates = [{ kind: 'day', activity: 'working', price: '12000' }];
    const { contract, job } = await underContract({ discountRate: '10', taxRate: '25', rates });
    const [log] = await office.admin.all(jobLogs.list, { jobId: job.id });
    await call(jobLogs.approve, await call(jobLogs.submit, log));

    expect(await call(invoices.unbilled, { id: contract.id })).toMatchObject({ charges: [], gaps: [] });
    expect(await harbour.invoice(job)).toMatchObject([{ contractId: contract.id, net: '378.00', total: '472.50' }]);
  });

  test('shares of several payers add up to the cent, each on its own invoice', async () => {
    const owners = [await harbour.agent(), await harbour.agent(), await harbour.agent()];
    const payers = (...shares) => shares.map((share, at) => ({ customerId: owners[at].id, share }));
    await expect(harbour.order([], { payers: payers('60', '30') })).rejects.toMatchObject(refusal('shares-not-whole'));

    const { id: tariffId } = await harbour.tariff({ bands: [{ upTo: '5000', first: '100.01', further: '0' }] });
    const drafts = await harbour.invoice(await done({ tariffId, payers: payers('33.33', '33.33', '33.34') }));

    expect(drafts.map(({ customerId, net }) => [customerId, net])).toEqual([
      [owners[0].id, '33.33'],
      [owners[1].id, '33.34'],
      [owners[2].id, '33.34'],
    ]);
    expect(drafts[0].lines[0].description).toContain('Your share is 33.33% of 100.01.');
    await call(invoices.update, { id: drafts[0].id, note: 'As agreed with the agent' });
    expect(await issue(drafts[0])).toMatchObject({ status: 'issued', net: '33.33' });
  });

  test('a price stands when the tariff changes, until the job is priced again', async () => {
    const job = await done();
    const setBand = (upTo, first) =>
      call(tariffs.update, { id: job.harbour.tariffId, bands: [{ upTo, first, further: '1' }] });
    const pricedAgain = async () => call(harbourCharges.ofJob, await call(dispatch.priceAgain, { id: job.id }));

    await setBand('2000', '500');
    await call(dispatch.change, { id: job.id, note: 'Pilot was late', customerReference: 'PC-9' });
    expect((await call(harbourCharges.ofJob, job)).price.net).toBe('420.00');

    expect(await pricedAgain()).toMatchObject({
      price: null,
      obstacle: expect.stringContaining('goes up to 2,000 GT'),
    });
    await expect(harbour.invoice(job)).rejects.toMatchObject(refusal('not-priced'));
    await setBand('5000', '500');
    expect((await pricedAgain()).price.net).toBe('500.00');
  });

  test('timed from made fast to let go, waiting costs only its own price', async () => {
    const netWith = async (waitingPrice) => {
      const { id: tariffId } = await harbour.tariff({ timed: 'made-fast-to-let-go', waitingPrice });
      const { id, bookings } = await harbour.order([await office.sea.soundVessel()], { tariffId, startsAt });
      const [madeFastAt, letGoAt, backAt] = ['11:00', '11:40', '12:00'].map(wednesday);
      const times = { underWayAt: startsAt, waitingMinutes: 50, madeFastAt, letGoAt, backAt };
      await call(dispatch.setTimes, { id, boats: [{ assetId: bookings[0].assetId, ...times }] });
      return (await call(harbourCharges.ofJob, { id })).price.net;
    };

    expect([await netWith(null), await netWith('90')]).toEqual(['420.00', '600.00']);
  });

  test('an order that is cancelled with a boat fast is billed for her time, once she is back and it is signed', async () => {
    const job = await cancelledAtHalfPast({ signatureRequired: true });
    await tap(job, 'under-way', '10:00');
    await tap(job, 'made-fast', '10:10');

    expect(await call(harbourCharges.ofJob, job)).toMatchObject({ obstacle: expect.stringContaining('is still out') });
    await expect(harbour.invoice(job)).rejects.toMatchObject(refusal('not-priced'));
    await tap(job, 'let-go', '10:50');
    await tap(job, 'back', '11:01');
    await expect(harbour.invoice(job)).rejects.toMatchObject(refusal('not-signed'));
    await call(signOffs.sign, { jobId: job.id, name: 'R. Holm' });
    expect(await harbour.invoice(job)).toMatchObject([{ net: '630.00' }]);
  });

  test("a cancellation's fee needs no signature, and taps that come after its invoice are pointed out", async () => {
    const job = await cancelledAtHalfPast({ signatureRequired: true });
    const fee = await issue((await harbour.invoice(job))[0]);
    expect([fee.net, (await call(harbourCharges.ofJob, job)).obstacle]).toEqual(['210.00', null]);

    await harbour.run(job, job.bookings[0]);
    expect(await call(harbourCharges.ofJob, job)).toMatchObject({
      price: { net: '420.00' },
      obstacle: expect.stringContaining(`changed since ${fee.number} was issued`),
    });
  });

  test('a draft warns of a job that the customer disputes, and can still be issued', async () => {
    const job = await done();
    const [draft] = await harbour.invoice(job);
    const warnings = async () => (await call(invoices.changes, { id: draft.id })).gaps;

    expect(await warnings()).toEqual([]);
    await call(signOffs.dispute, { jobId: job.id, name: 'R. Holm', comment: 'She was back sooner' });
    expect(await warnings()).toEqual([`The customer disputes ${job.number}.`]);
    expect(await issue(draft)).toMatchObject({ net: '420.00' });
  });

  test('a draft follows corrected times, an issued invoice stops them, and a credit frees the job', async () => {
    const job = await done();
    const [draft] = await harbour.invoice(job);

    await backAt(job, '11:01');
    await expect(issue(draft)).rejects.toMatchObject(refusal('draft-out-of-date', 409));
    await call(invoices.refresh, { id: draft.id });
    expect(await issue(draft)).toMatchObject({ net: '630.00' });
    await expect(backAt(job, '11:35')).rejects.toMatchObject(refusal('job-billed', 409));

    await call(invoices.credit, { id: draft.id, reason: 'Wrong times' });
    await backAt(job, '11:35');
    await issue((await harbour.invoice(job))[0]);
    expect(await call(jobs.margin, job)).toMatchObject({ revenue: '840.00' });
  });

  test("the weekly run puts a payer's jobs of past weeks on one invoice, once a week", async () => {
    const [{ id: customerId }, { id: tariffId }] = [
      await harbour.agent({ invoicedWeekly: true }),
      await harbour.tariff(),
    ];
    const theirs = { customerId, tariffId };
    const [first, second] = [await done(theirs), await done(theirs)];
    const thisWeeks = await harbour.order([], { ...theirs, startsAt: `${inDays(3)}T10:00:00Z` });
    await call(tariffs.update, { id: tariffId, cancellationHours: 200, cancellationRate: '50' });
    await call(dispatch.cancel, { id: thisWeeks.id, reason: 'She calls elsewhere' });
    await done({ tariffId });
    const waiting = async () =>
      (await call(harbourCharges.unbilled, {})).items
        .filter((share) => share.customerId === customerId)
        .map(({ jobId }) => jobId);

    await Promise.all([call(billingRuns.run, {}), call(billingRuns.run, {})]);
    const made = await office.admin.all(invoices.list, { origin: 'run' });
    expect(made).toMatchObject([{ customerId, net: '840.00' }]);

    const { id, lines } = await issue(made[0]);
    expect(lines.map(({ jobId }) => jobId)).toEqual([first.id, second.id]);
    await call(invoices.credit, { id, reason: 'Not their ship', lines: [{ lineId: lines[1].id }] });
    expect((await call(billingRuns.run, {})).invoiceIds).toEqual([]);
    expect(await waiting()).toEqual([second.id, thisWeeks.id]);
  });

  test('a job that ended in a month is accrued at its end, also once a later invoice bills it', async () => {
    const job = await done({ startsAt: '2024-02-29T10:00:00Z' });
    const accrual = async () => (await call(monthEnds.get, { month: '2024-02' })).accrual;

    expect(await accrual()).toMatchObject({ state: 'due', amount: '420.00' });
    await call(monthEnds.accrue, { month: '2024-02' });
    await issue((await harbour.invoice(job))[0]);
    expect(await accrual()).toMatchObject({ state: 'done', amount: '420.00' });
  });

  test('a contract that requires a signature bills the job only as it was signed', async () => {
    const { job } = await underContract({ signatureRequired: true });
    const sign = () => call(signOffs.sign, { jobId: job.id, name: 'R. Holm' });

    await expect(harbour.invoice(job)).rejects.toMatchObject(refusal('not-signed'));
    await sign();
    const [draft] = await harbour.invoice(job);
    await backAt(job, '10:45');
    await expect(issue(draft)).rejects.toMatchObject(refusal('draft-out-of-date', 409));
    await sign();
    await call(invoices.refresh, { id: draft.id });
    expect(await issue(draft)).toMatchObject({ net: '420.00' });

    const backing = await office.admin.send(invoices.backing, { id: draft.id });
    expect(await textOfPdf(Buffer.from(await backing.arrayBuffer()))).toMatch(/10:45.*R\. Holm/s);
  });
}
