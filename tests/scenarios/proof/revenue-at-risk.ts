import {
  contracts,
  currencies,
  exchangeRates,
  insurancePolicies,
  jobs,
  pages,
  riskReports,
  shipCertificates,
} from '@fairlead/contracts';
import { after } from '@fairlead/rules';
import { Member } from '@fairlead/testing';
import type { Charterer } from '../jobs/charterer';

export function riskStories(office: Charterer) {
  const DAY_RATE = [{ kind: 'day', activity: 'working', price: '5000' }];
  let today;
  const day = (days) => after(today, { days });
  const riskOf = ({ assetId }, by = office.admin) => by.call(riskReports.revenue, { vesselAssetId: assetId });

  beforeAll(async () => (today = (await office.admin.call(riskReports.revenue, {})).dates.from));

  /** Her certificate's last day is `endsOn`. */
  async function booked(endsOn, [startsOn, lastDay], { rates = DAY_RATE, booking = {}, terms = undefined } = {}) {
    const vessel = await office.sea.soundVessel();
    const certificate = await office.sea.certificate(vessel, 'OPERATING', { expiresOn: endsOn });
    const contract = await office.contract(rates);
    if (terms) await office.admin.call(contracts.update, { id: contract.id, ...terms });
    const job = await office.plan([{ assetId: vessel.assetId, ...booking }], {
      contractId: contract.id,
      startsOn,
      endsOn: lastDay,
    });
    return { vessel, certificate, job };
  }

  test('a certificate that ends on day 4 of a 10-day job at 5,000 a day puts 30,000 at risk, until it is renewed', async () => {
    const { vessel, certificate, job } = await booked(day(13), [day(10), day(19)]);
    expect(await riskOf(vessel)).toMatchObject({
      totals: { amount: '30000.00', days: 6, unpricedDays: 0 },
      items: [
        {
          ...{ code: 'certificate-expired', actBy: day(13), firstDay: day(14), days: 6, amount: '30000.00' },
          ...{ sharedAmount: '0.00', jobNumbers: job.number, page: pages.shipCertificate(certificate.id) },
        },
      ],
    });
    await office.admin.call(shipCertificates.update, { id: certificate.id, expiresOn: day(19) });
    expect(await riskOf(vessel)).toMatchObject({ totals: { amount: '0.00', days: 0 }, items: [] });
  });

  test('a day with two causes is under each of them, and counts once in the total', async () => {
    const { admin } = office;
    const { vessel, job } = await booked(day(13), [day(10), day(19)]);
    const [policy] = await admin.all(insurancePolicies.list, { assetId: vessel.assetId });
    await admin.call(insurancePolicies.update, { id: policy.id, endsOn: day(17) });
    expect(await riskOf(vessel)).toMatchObject({
      totals: { amount: '30000.00', days: 6 },
      items: [
        { amount: '30000.00', sharedAmount: '10000.00', actBy: day(13) },
        { amount: '10000.00', sharedAmount: '10000.00', actBy: day(17), area: 'asset' },
      ],
    });
    const searched = await admin.call(riskReports.revenue, { vesselAssetId: vessel.assetId, q: 'insur' });
    expect(searched).toMatchObject({ total: 1, totals: { amount: '10000.00' } });

    await admin.call(jobs.cancel, { id: job.id, reason: 'Lost' });
    expect(await riskOf(vessel)).toMatchObject({ totals: { amount: '0.00' } });
  });

  test('it runs from today for 90 days, at the rate of each day', async () => {
    const rates = [...DAY_RATE, { ...DAY_RATE[0], price: '6000', from: day(80) }];
    const { vessel } = await booked(day(-9), [day(-5), day(200)], { rates });
    expect(await riskOf(vessel)).toMatchObject({
      totals: { amount: '460000.00', days: 90 },
      items: [{ actBy: today }],
    });
  });

  test('hire counts by its days, another currency at its rate, and a day with no rate is counted and not priced', async () => {
    const days = [day(10), day(19)];
    const hire = await booked(day(13), days, {
      rates: [{ kind: 'hire', price: '7000', per: 'week' }],
      booking: { basis: 'hire' },
    });
    expect(await riskOf(hire.vessel)).toMatchObject({ totals: { amount: '6000.00' } });

    await office.admin.call(currencies.create, { code: 'NOK' });
    await office.admin.call(exchangeRates.create, { currency: 'NOK', date: '2025-01-01', rate: '0.1' });
    expect(await riskOf((await booked(day(13), days, { terms: { currency: 'NOK' } })).vessel)).toMatchObject({
      totals: { amount: '3000.00' },
    });

    const unpriced = await booked(day(13), days, { rates: [] });
    expect(await riskOf(unpriced.vessel)).toMatchObject({ totals: { amount: '0.00', days: 6, unpricedDays: 6 } });
  });

  test('a booking across midnight into the night that the clocks go back counts its own hours', async () => {
    const days = ['2030-10-26', '2030-10-27'];
    const booking = { startsAt: '2030-10-26T18:00:00+02:00', endsAt: '2030-10-27T04:00:00+01:00' };
    const byDay = await booked('2030-10-25', days, { booking });
    const byHour = await booked('2030-10-26', days, {
      booking,
      rates: [{ kind: 'hour', activity: 'working', price: '100' }],
    });
    const { email } = await office.given.member('accountant');
    await office.given.product.setClock('2030-10-01T10:00:00Z');
    const then = await Member.signIn(office.given.product.url, email);

    // 6 of 24 hours, and 5 of 25.
    expect(await riskOf(byDay.vessel, then)).toMatchObject({ totals: { amount: '2250.00', days: 2 } });
    expect(await riskOf(byHour.vessel, then)).toMatchObject({ totals: { amount: '500.00', days: 1 } });
  });

  test("it takes the permission to see rates, and shows nothing of another division's", async () => {
    const { given } = office;
    const { vessel } = await booked(day(13), [day(10), day(19)]);
    await expect(riskOf(vessel, await given.member('master', [], [vessel.assetId]))).rejects.toMatchObject({
      status: 403,
    });
    const elsewhere = await given.member('accountant', [(await given.division()).id]);
    expect(await elsewhere.call(riskReports.revenue, {})).toMatchObject({ items: [], totals: { amount: '0.00' } });
    expect(await riskOf(vessel, await given.member('accountant'))).toMatchObject({ totals: { amount: '30000.00' } });
  });
}
