import {
  assets,
  assetStanding,
  complianceReports,
  costs,
  fleetReports,
  insurancePolicies,
  jobLogs,
  jobs,
  journal,
  maintenanceReports,
  purchasingReports,
  warehouses,
  workOrders,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { added, column } from '../reports/reading';
import { type Bookkeeper, JUNE } from './bookkeeper';

const diving = (quantity, unitPrice) => [{ description: 'Diving', quantity, unitPrice }];

export function costStories(office: Bookkeeper) {
  test('a service ordered at 2,000 and billed at 3,000 costs its job and vessel 3,000, and recharges at 3,300', async () => {
    const { admin } = office;
    const charter = await office.charter();
    const { jobId, assetId } = charter;
    const order = await office.orders(diving('1', '2000'), { jobId, assetId });
    const figures = async () => [
      (await office.marginOf(charter)).services,
      (await office.runningCostOf(charter)).cost,
      (await admin.call(assetStanding.figures, { id: assetId })).cost.services,
      await office.offered(charter),
    ];
    await admin.receives(order, '1');
    expect(await figures()).toEqual(['2000.00', '2000.00', '2000.00', ['2200.00']]);

    const bill = await office.bills(order, '1', '3000');
    expect(await figures()).toEqual(['3000.00', '3000.00', '3000.00', ['3300.00']]);
    expect(added((await office.marginOf(charter)).costs, 'amount')).toBe('3000.00');
    expect(await office.balanceOf('services-not-billed', { purchaseOrderId: order.id })).toBe('0.00');
    await eventually(async () => {
      expect((await admin.call(purchasingReports.spend, { q: order.number })).totals.spend).toBe('3000.00');
    });
    expect(await admin.all(journal.lines, { q: bill.number, account: 'expenses' })).toContainEqual(
      expect.objectContaining({
        ...{ debit: '3000.00', jobNumber: order.jobNumber, vesselName: order.assetName, partyName: order.vendorName },
        contractNumber: expect.stringMatching(/\d/),
      }),
    );

    await office.voids(bill);
    expect(await figures()).toEqual(['2000.00', '2000.00', '2000.00', ['2200.00']]);
  });

  test('a service that is billed in part, or before it is received, counts once', async () => {
    const charter = await office.charter();
    const order = await office.orders(diving('4', '500'), { jobId: charter.jobId });
    await office.bills(order, '1', '600');
    expect((await office.marginOf(charter)).services).toBe('600.00');
    await office.admin.receives(order, '3');
    expect((await office.marginOf(charter)).services).toBe('1600.00');
    expect(await office.runningCostOf(charter)).toMatchObject({ other: '1600.00', cost: '1600.00' });
  });

  test('a bill that names its work order replaces the outside cost typed there, until it is voided', async () => {
    const { admin } = office;
    const { id: assetId } = await office.vessel();
    const { id } = await admin.call(workOrders.create, { assetId, title: 'Rewind the motor' });
    const record = { labour: [{ hours: '2', rate: '50' }], outsideCosts: [{ description: 'Winder', amount: '800' }] };
    await admin.call(workOrders.complete, { id, ...record });
    const expectOutside = (outside, cost) =>
      eventually(async () => {
        expect(await admin.call(workOrders.get, { id })).toMatchObject({ outsideCost: outside, cost });
        expect((await admin.call(assetStanding.figures, { id: assetId })).cost).toMatchObject({ outside, total: cost });
        expect((await admin.call(maintenanceReports.cost, { assetId })).totals).toMatchObject({ outside, cost });
        expect(await office.runningCostOf({ assetId })).toMatchObject({ maintenance: cost, bills: '0.00', cost });
      });

    const bill = await office.dues('950', { workOrderId: id });
    expect(bill).toMatchObject({ assetId, workOrderId: id });
    await expectOutside('950.00', '1050.00');
    await office.voids(bill);
    await expectOutside('800.00', '900.00');
    const again = await office.dues('700', { workOrderId: id });
    await office.credits(again, { amount: '100' });
    await expectOutside('600.00', '700.00');
  });

  test("a bill that names only a job reaches that job's vessel, in its own month once however often it is entered", async () => {
    const charter = await office.charter();
    const terms = { jobId: charter.jobId, date: '2025-06-09', vendorNumber: 'PD-9' };
    await office.voids(await office.dues('4000', terms));
    expect(await office.dues('400', terms)).toMatchObject({ assetId: charter.assetId });
    expect(await office.runningCostOf(charter, JUNE)).toMatchObject({ bills: '400.00' });
    expect(await office.marginOf(charter)).toMatchObject({
      costs: [{ kind: 'service', amount: '400.00' }],
      moreCosts: null,
    });
  });

  test("what names only a job goes to its vessel and division, past another vessel's store, and follows a correction", async () => {
    const { admin, given, sea } = office;
    const [wrong, right, other] = [await sea.soundVessel(), await sea.soundVessel(), await sea.soundVessel()];
    const { id: divisionId } = await given.division();
    const { id: jobId } = await office.plan([{ assetId: wrong.assetId }], { divisionId });
    const store = await admin.call(warehouses.create, { code: 'HERS', name: 'Her store', assetId: other.assetId });
    await admin.receives(await office.orders(diving('1', '2000'), { jobId, warehouseId: store.id }), '1');
    await office.dues('700', { jobId });
    const costs = () =>
      Promise.all([wrong, right, other].map(({ assetId }) => office.costOf({ vesselAssetId: assetId })));
    expect([await costs(), await office.costOf({ divisionId })]).toEqual([['2700.00', '0.00', '0.00'], '2700.00']);

    await admin.call(jobs.update, { id: jobId, bookings: [{ assetId: right.assetId }] });
    expect(await costs()).toEqual(['0.00', '2700.00', '0.00']);
  });

  test('the vessels of a job share a bill that names none of them, to the cent', async () => {
    const vessels = [await office.sea.soundVessel(), await office.sea.soundVessel()];
    const { id: jobId } = await office.plan(vessels.map(({ assetId }) => ({ assetId })));
    const shares = () => Promise.all(vessels.map(({ assetId }) => office.costOf({ vesselAssetId: assetId })));
    const bill = await office.dues('100.01', { jobId });
    expect((await shares()).sort()).toEqual(['50.00', '50.01']);
    const { services, costs: rows } = await office.marginOf({ jobId });
    expect([services, added(rows, 'amount'), new Set(rows.map(({ id }) => id)).size]).toEqual(['100.01', '100.01', 2]);
    await office.voids(bill);
    expect(await shares()).toEqual(['0.00', '0.00']);
  });

  test("what Spend shows as booked is the sum of the order's lines in the journal, and the rest is still to come", async () => {
    const { admin, given } = office;
    const order = await office.orders([{ itemId: (await given.item()).id, quantity: '10', unitPrice: '100' }]);
    const expectSpend = (booked, toCome, spend) =>
      eventually(async () => {
        expect((await admin.call(purchasingReports.spend, { q: order.number })).totals).toMatchObject({
          booked,
          toCome,
          spend,
        });
        expect(await office.balanceOf(undefined, { purchaseOrderId: order.id, spendOnly: true })).toBe(booked);
      });
    await expectSpend('0.00', '1000.00', '1000.00');
    await admin.receives(order, '4');
    await expectSpend('400.00', '600.00', '1000.00');
    // Two are billed ahead of their arrival, and only their rise in price is in the journal so far.
    await office.bills(order, '6', '120');
    await expectSpend('520.00', '600.00', '1120.00');
    await admin.receives(order, '6');
    await expectSpend('1120.00', '0.00', '1120.00');
  });

  test('90,000 L at 0.50 burnt, then 10,000 L at 1.00 burnt, is 55,000', async () => {
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    await office.approved(assetId, '2025-06-01', jobId, { fuel: { received: '90000', price: '0.50', burnt: '90000' } });
    await office.approved(assetId, '2025-06-02', jobId, { fuel: { received: '10000', price: '1.00', burnt: '10000' } });
    expect((await office.marginOf(charter)).fuel).toBe('55000.00');
    expect((await office.admin.call(fleetReports.fuel, { vesselAssetId: assetId })).totals.cost).toBe('55000.00');
    expect((await office.runningCostOf(charter)).fuel).toBe('55000.00');
  });

  test('unpriced fuel is named wherever it is left out, until the opening is priced', async () => {
    const { admin } = office;
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    const first = await office.approved(assetId, '2025-06-01', jobId, { fuel: { opening: '5000', burnt: '1000' } });
    const second = await office.approved(assetId, '2025-06-02', jobId, {
      fuel: { received: '4000', price: '1', burnt: '500' },
    });
    const leftOut = async () => [
      (await office.marginOf(charter)).fuelUnpriced,
      (await office.runningCostOf(charter)).unpricedLitres,
      (await admin.all(fleetReports.jobMargin, {})).find(({ id }) => id === jobId).unpricedLitres,
      (await admin.call(costs.rows, { jobId })).unpricedLitres,
    ];
    expect(await leftOut()).toEqual(Array(4).fill('1000'));

    await admin.call(jobLogs.priceFuel, { id: first.id, openingPrice: '0.60' });
    expect(await leftOut()).toEqual(Array(4).fill('0'));
    expect((await office.marginOf(charter)).costs.map(({ amount }) => amount)).toEqual(['400.00', '600.00']);
    await expect(admin.call(jobLogs.priceFuel, { id: second.id, openingPrice: '2' })).rejects.toMatchObject({
      code: 'priced-before',
    });
  });

  test("a fleet policy's premium is split by insured value where that is known", async () => {
    const { admin } = office;
    const [large, small] = [await office.vessel(), await office.vessel()];
    const insure = (number, kind, terms) =>
      admin.call(insurancePolicies.create, {
        number,
        kind,
        insurer: 'Club',
        startsOn: '2024-01-01',
        endsOn: '2024-12-31',
        ...terms,
      });
    const { id } = await insure('FLEET-24', 'protection-and-indemnity', {
      premium: '40000',
      assetIds: [large.id, small.id],
    });
    const split = async (days = {}) => {
      const shares = column(await admin.call(complianceReports.insuranceCost, { q: 'FLEET-24', ...days }), 'premium');
      return [shares[large.name], shares[small.name]];
    };
    expect(await split()).toEqual(['20000.00', '20000.00']);

    await insure('H-1', 'hull-and-machinery', { sumInsured: '3000000', assetIds: [large.id] });
    await insure('H-2', 'hull-and-machinery', { sumInsured: '1000000', assetIds: [small.id] });
    expect(await split()).toEqual(['30000.00', '10000.00']);

    await admin.call(insurancePolicies.update, {
      id,
      premium: '36600',
      insuredValues: [{ assetId: small.id, value: '2000000' }],
    });
    expect(await split({ from: '2024-02-25', to: '2024-03-05' })).toEqual(['600.00', '400.00']);
    await admin.call(insurancePolicies.withdraw, { id, reason: 'Never taken up' });
    expect(await split()).toEqual([undefined, undefined]);
  });

  test('each figure opens all of its rows, in pages and as a file, to those who may see it', async () => {
    const { admin, given, shop } = office;
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    const winch = await shop.asset({ parentId: assetId });
    await admin.call(workOrders.create, { assetId: winch.id, title: 'Grease', labour: [{ hours: '1', rate: '45' }] });
    for (const price of ['10', '20', '30']) await office.dues(price, { jobId });

    const hers = { vesselAssetId: assetId };
    expect(added(await admin.all(costs.rows, { ...hers, limit: 2 }), 'amount')).toBe(
      (await office.runningCostOf(charter)).cost,
    );
    const file = await (await admin.fetch(`/reports/costs?vesselAssetId=${assetId}&format=csv`)).text();
    expect(added(parse(file, { bom: true, columns: true }), 'Cost')).toBe('105.00');
    const fitter = await given.member('maintainer');
    expect((await fitter.call(costs.rows, hers)).items).toMatchObject([{ kind: 'labour', assetName: winch.name }]);

    const sister = await office.vessel();
    await admin.call(assets.update, { id: winch.id, parentId: sister.id });
    expect([await office.costOf(hers), await office.costOf({ withinId: sister.id })]).toEqual(['60.00', '45.00']);
  });
}
