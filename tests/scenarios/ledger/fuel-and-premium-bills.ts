import { insurancePolicies, jobLogs, jobs, purchasingReports, vendorBills } from '@fairlead/contracts';
import type { Bookkeeper } from './bookkeeper';

const line = (description, quantity, unitPrice) => ({ description, quantity, unitPrice });
const TEN_THOUSAND_LITRES = { fuel: { received: '10000', price: '0.50', burnt: '10000' } };

export function fuelAndPremiumStories(office: Bookkeeper) {
  const standing = async (vessel) => {
    const { fuel, insurance, bills, cost } = await office.runningCostOf(vessel);
    return { fuel, insurance, bills, cost };
  };

  test('a bunker bill sets the cost of its fuel and is none beside it, through a void, a new entry and a credit', async () => {
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    const log = await office.approved(assetId, '2025-06-01', jobId, TEN_THOUSAND_LITRES);
    const enters = (price) =>
      office.enters([line('Marine gas oil', '10000', price), line('Port dues', '1', '300')], {
        assetId,
        date: '2025-06-05',
      });
    const expectFuel = async (fuel, bills, cost) => {
      expect(await standing(charter)).toMatchObject({ fuel, bills, cost });
      expect((await office.marginOf(charter)).fuel).toBe(fuel);
    };

    const mistyped = await enters('0.62');
    await expectFuel('6200.00', '300.00', '6500.00');
    await office.voids(mistyped);
    await expectFuel('5000.00', '0.00', '5000.00');
    const bill = await enters('0.52');
    await expectFuel('5200.00', '300.00', '5500.00');
    expect((await office.admin.call(vendorBills.get, bill)).matchedTo).toMatchObject([
      { id: log.id, amount: '5200.00' },
    ]);
    await office.credits(bill, { amount: '100' });
    await expectFuel('5100.00', '300.00', '5400.00');
    expect(await office.offered(charter)).toEqual(['5610.00']);
  });

  test('a bunker bill counts by itself until its log comes, and again once that log has no receipt', async () => {
    const { admin } = office;
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    await office.enters([line('Bunkers', '1', '5200')], { jobId, date: '2025-06-03' });
    expect(await standing(charter)).toMatchObject({ bills: '5200.00', cost: '5200.00' });

    const { id } = await office.approved(assetId, '2025-06-01', jobId, { fuel: { received: '10000', burnt: '2500' } });
    expect(await standing(charter)).toMatchObject({ fuel: '1300.00', bills: '0.00' });
    expect(await office.offered(charter)).toEqual(['1430.00']);
    expect((await admin.call(purchasingReports.directBills, { vesselAssetId: assetId })).totals.bills).toBe(0);

    await admin.call(jobLogs.reopen, { id });
    await admin.call(jobLogs.update, { id, fuel: { received: '0', burnt: '0' } });
    expect(await standing(charter)).toMatchObject({ fuel: '0.00', bills: '5200.00' });
  });

  test('a bunker bill that names only a job follows it to the vessel that took the fuel', async () => {
    const { admin, sea } = office;
    const [wrong, right] = [await sea.soundVessel(), await sea.soundVessel()];
    const { id: jobId } = await office.plan([{ assetId: wrong.assetId }]);
    await office.approved(right.assetId, '2025-06-01', null, TEN_THOUSAND_LITRES);
    await office.enters([line('Bunkers', '1', '5200')], { jobId, date: '2025-06-03' });
    await admin.call(jobs.update, { id: jobId, bookings: [{ assetId: right.assetId }] });
    expect(await standing(right)).toMatchObject({ fuel: '5200.00', cost: '5200.00' });
  });

  test('fuel that is ordered counts once, as received and then as billed', async () => {
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    await office.approved(assetId, '2025-06-01', jobId, TEN_THOUSAND_LITRES);
    const order = await office.orders([line('Diesel', '10000', '0.51')], { assetId, date: '2025-05-28' });
    await office.admin.receives(order, '10000', { date: '2025-06-01' });
    expect(await standing(charter)).toMatchObject({ fuel: '5100.00', cost: '5100.00' });
    const bill = await office.bills(order, '10000', '0.53');
    expect(await standing(charter)).toMatchObject({ fuel: '5300.00', cost: '5300.00' });
    await office.voids(bill);
    expect(await standing(charter)).toMatchObject({ fuel: '5100.00', cost: '5100.00' });
  });

  test('a bill for part of a receipt prices its own litres, and one that only mentions fuel is a cost of its own', async () => {
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    await office.approved(assetId, '2025-06-01', jobId, TEN_THOUSAND_LITRES);
    const terms = { assetId, date: '2025-06-02' };
    await office.enters([line('MGO', '6000', '0.52'), line('Towage incl. fuel', '1', '6000')], terms);
    expect(await standing(charter)).toMatchObject({ fuel: '5120.00', bills: '6000.00' });
    await office.enters([line('MGO', '4000', '0.53')], terms);
    expect(await standing(charter)).toMatchObject({ fuel: '5240.00', bills: '6000.00' });

    await expect(office.enters([line('MGO', '1', '5000')], { paysFor: 'fuel' })).rejects.toMatchObject({
      code: 'vessel-required',
    });
  });

  test('a bill can say that it is for fuel, or that it is not', async () => {
    const charter = await office.charter();
    const { assetId, jobId } = charter;
    await office.approved(assetId, '2025-06-01', jobId, TEN_THOUSAND_LITRES);
    const terms = { assetId, date: '2025-06-02' };
    await office.enters([line('Diesel', '1', '4000')], { ...terms, paysFor: 'other' });
    await office.enters([line('Levering 118', '1', '5000'), line('Lichter', '1', '150')], {
      ...terms,
      paysFor: 'fuel',
    });
    expect(await standing(charter)).toMatchObject({ fuel: '5150.00', bills: '4000.00' });
  });

  test("an insurer's bill is the premium, whichever comes first, in instalments or whole", async () => {
    const { admin, given } = office;
    const [{ id: assetId }, insurer] = [await office.vessel(), await given.vendor()];
    const enters = (amount, date) =>
      office.enters([line('Insurance premium', '1', amount)], { assetId, vendorId: insurer.id, date });
    const expectPremium = async (insurance, bills = '0.00') =>
      expect(await standing({ assetId })).toMatchObject({ insurance, bills });

    const first = await enters('6000', '2024-01-05');
    await expectPremium('0.00', '6000.00');
    const { id } = await admin.call(insurancePolicies.create, {
      ...{ number: 'HM-7', kind: 'hull-and-machinery', insurer: insurer.name, assetIds: [assetId] },
      ...{ startsOn: '2024-01-01', endsOn: '2024-12-31', premium: '12000' },
    });
    await expectPremium('12000.00');
    const second = await enters('6600', '2024-07-05');
    await expectPremium('12600.00');
    await office.voids(second);
    await expectPremium('12000.00');
    await enters('5900', '2024-07-05');
    await expectPremium('11900.00');
    await office.credits(first, { amount: '4000' });
    await expectPremium('7900.00');

    await admin.call(insurancePolicies.withdraw, { id, reason: 'Entered for the wrong vessel' });
    await expectPremium('0.00', '7900.00');
  });
}
