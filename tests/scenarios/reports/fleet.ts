import {
  financialReports,
  fleetReports,
  insurancePolicies,
  invoices,
  jobLogs,
  jobs,
  journal,
  purchasingReports,
  stockIssues,
  vendorBills,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { Charterer } from '../jobs/charterer';
import { added, column, expectToAddUp } from './reading';

const { utilisation, fuel, jobMargin, vesselCosts } = fleetReports;
const { directBills } = purchasingReports;
const june = { from: '2025-06-01', to: '2025-06-30' };

export function fleetStories(office) {
  let tug, job, hers;

  beforeAll(async () => {
    const { given, admin, sea } = office;
    const desk = Object.assign(new Charterer(), office);
    tug = await sea.soundVessel([], { divisionId: (await given.division()).id });
    const { assetId } = tug;
    hers = { vesselAssetId: assetId, ...june };
    job = await desk.started([{ assetId }], { divisionId: tug.divisionId });
    const jobId = job.id;

    // 47,900 L aboard at 0.80 and 5,000 L at 1.10 average 0.828355.
    await desk.approved(assetId, '2025-06-01', jobId, { fuel: { opening: '42000', burnt: '500' } });
    await desk.approved(assetId, '2025-06-02', jobId, { fuel: { received: '10000', price: '0.80', burnt: '3600' } });
    await desk.approved(assetId, '2025-06-04', jobId, {
      activities: [
        { to: '12:00', activity: 'working', jobId },
        { to: '15:00', activity: 'standby', jobId },
        { to: '18:00', activity: 'breakdown', jobId },
        { to: '24:00', activity: 'transit' },
      ],
      fuel: { received: '5000', price: '1.10', burnt: '2000' },
    });
    await desk.log(assetId, '2025-06-05', jobId, { submit: false, fuel: { burnt: '777' } });

    const place = await given.place(tug.divisionId);
    await admin.opens(place, '10', '25', '2025-06-01');
    const lines = [{ itemId: place.item.id, quantity: '4' }];
    await admin.call(stockIssues.post, { warehouseId: place.warehouse.id, assetId, jobId, date: '2025-06-03', lines });

    const dues = await (
      await given.member('accountant')
    ).call(vendorBills.create, {
      ...{
        vendorId: (await given.vendor()).id,
        vendorNumber: '1',
        currency: 'EUR',
        date: '2025-06-09',
        assetId,
        jobId,
      },
      lines: [{ description: 'Port dues', quantity: '1', unitPrice: '400', taxRate: '21' }],
    });
    await admin.call(vendorBills.approve, { id: dues.id });
    await admin.call(insurancePolicies.create, {
      ...{ number: 'PI-25', insurer: 'Club', kind: 'protection-and-indemnity', premium: '36500' },
      ...{ startsOn: '2025-01-01', endsOn: '2025-12-31', assetIds: [assetId] },
    });
    const invoice = await admin.call(invoices.fromWork, { contractId: job.contractId });
    await admin.call(invoices.issue, { id: invoice.id, date: '2025-06-30' });
  });

  test('utilisation is the share of calendar time on a job, and a day with no log counts against it', async () => {
    const { admin } = office;
    expect((await admin.call(utilisation, { ...hers, from: '2025-05-01', to: '2025-06-05' })).totals).toEqual({
      ...{ hours: '120', workingHours: '60', waitingHours: '3', downHours: '3', idleHours: '6', unloggedHours: '48' },
      utilisation: '52.5',
    });
    const days = await admin.call(utilisation, { ...hers, to: '2025-06-03', by: 'day', sort: 'date' });
    expect(days.items).toMatchObject([
      { date: '2025-06-01', utilisation: '100', page: expect.stringContaining('/job-logs/') },
      { date: '2025-06-02', utilisation: '100' },
      { date: '2025-06-03', utilisation: '0', page: null },
    ]);
    await expectToAddUp(admin, utilisation, hers, 'hours');
  });

  test('fuel and CO2 are those of the logs that were handed in', async () => {
    const { admin } = office;
    const { totals } = await admin.call(fuel, hers);
    expect(totals).toEqual({
      ...{ received: '15000', burnt: '6100', unpriced: '500', litresPerHour: '92.4', co2: '16.623' },
      cost: '4536.71',
    });
    const logs = (await admin.all(jobLogs.list, { assetId: tug.assetId })).filter(({ status }) => status !== 'draft');
    expect([added(logs, 'fuelBurnt'), added(logs, 'co2')]).toEqual([added([totals], 'burnt'), added([totals], 'co2')]);
    await expectToAddUp(admin, fuel, hers, 'cost');
  });

  test("a job's margin is the one on its own page, and only for those whose job it wholly is", async () => {
    const { given, admin } = office;
    const figures = { revenue: '30000.00', services: '500.00', parts: '100.00', fuel: '4122.53', margin: '25277.47' };
    await eventually(async () => {
      expect((await admin.call(jobMargin, june)).items).toMatchObject([{ id: job.id, ...figures, marginRate: '84.3' }]);
    });
    expect(await admin.call(jobs.margin, { id: job.id })).toMatchObject(figures);
    expect((await admin.call(jobMargin, { from: '2025-07-01' })).total).toBe(0);

    const [own, other] = [[tug.divisionId], [(await given.division()).id]];
    expect((await (await given.member('accountant', own)).call(jobMargin, {})).totals).toMatchObject(figures);
    expect((await (await given.member('accountant', other)).call(jobMargin, {})).total).toBe(0);
  });

  test("a row of the tax summary is the journal's lines at its rate", async () => {
    const { admin } = office;
    const { items } = await admin.call(financialReports.taxSummary, june);
    expect(items).toContainEqual(
      expect.objectContaining({ side: 'purchases', rate: '21', net: '500.00', tax: '105.00' }),
    );
    const behind = async (taxedOn, taxRate) => (await admin.call(journal.lines, { ...june, taxedOn, taxRate })).totals;
    expect(await behind('purchases', '21')).toEqual({ debit: '605.00', credit: '0.00' });
    expect([await behind('purchases', '9'), await behind('sales', '21')]).toMatchObject([
      { debit: '0.00' },
      { debit: '0.00' },
    ]);
  });

  test("a vessel's cost is her rows of the other reports, and her revenue is the journal's", async () => {
    const { given, admin } = office;
    const costs = {
      maintenance: '100.00',
      fuel: '4536.71',
      insurance: '3000.00',
      bills: '500.00',
      other: '0.00',
      cost: '8136.71',
    };
    await eventually(async () => {
      expect((await admin.call(vesselCosts, { ...june, divisionId: tug.divisionId })).items).toEqual([
        { id: tug.assetId, name: tug.name, ...costs, revenue: '30000.00', unpricedLitres: '500' },
      ]);
    });
    expect(column(await admin.call(directBills, june), 'cost')).toEqual({ [tug.name]: '500.00' });
    expect((await admin.call(journal.lines, { ...june, account: 'expenses' })).totals.debit).toBe('500.00');
    expect((await admin.call(journal.lines, { ...june, account: 'revenue' })).totals.credit).toBe('30000.00');
    await expectToAddUp(admin, financialReports.revenue, june, 'revenue');

    const aboard = await given.member('auditor', [], [tug.assetId]);
    expect(await aboard.call(vesselCosts, june)).toMatchObject({ total: 1, totals: { ...costs, revenue: null } });
  });
}
