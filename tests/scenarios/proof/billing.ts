import { contracts, invoices, jobs, signOffs } from '@fairlead/contracts';
import { type Charterer, refusal } from '../jobs/charterer';
import { dispute, sign, standing } from './set-up';

export function signedBillingStories(office: Charterer) {
  const unbilled = ({ id }) => office.admin.call(invoices.unbilled, { id });

  async function twoDays(signatureRequired) {
    const { admin, sea } = office;
    const contract = await admin.call(contracts.update, { id: (await office.contract()).id, signatureRequired });
    const { assetId, name } = await sea.soundVessel();
    const { id: jobId } = await office.started([{ assetId }], { contractId: contract.id });
    const logs = [
      await office.approved(assetId, '2025-06-01', jobId),
      await office.approved(assetId, '2025-06-02', jobId),
    ];
    return { contract, name, days: logs.map(({ id }) => ({ jobId, logId: id })) };
  }

  test('a contract that requires signatures bills the signed days, and says what waits', async () => {
    const { admin } = office;
    const { contract, name, days } = await twoDays(true);
    await expect(admin.call(invoices.fromWork, { contractId: contract.id })).rejects.toMatchObject({
      ...refusal('nothing-to-bill'),
      detail: expect.stringContaining('The customer has yet to sign'),
    });

    await sign(admin, days[0]);
    expect(await unbilled(contract)).toMatchObject({
      net: '12000.00',
      gaps: [`The customer has yet to sign the log of ${name} for 2 Jun 2025, so it is left unbilled.`],
    });
  });

  test('a dispute after the draft was made stops it from being issued, until that day is taken off', async () => {
    const { admin } = office;
    const { contract, days } = await twoDays(true);
    await sign(admin, { jobId: days[0].jobId });
    const { id, net } = await admin.call(invoices.fromWork, { contractId: contract.id });
    expect(net).toBe('24000.00');

    await dispute(admin, days[1]);
    await expect(admin.call(invoices.issue, { id })).rejects.toMatchObject(refusal('draft-out-of-date', 409));
    await admin.call(invoices.refresh, { id });
    expect(await admin.call(invoices.issue, { id })).toMatchObject({ net: '12000.00' });

    await sign(admin, days[1]);
    expect(await unbilled(contract)).toMatchObject({ net: '12000.00', gaps: [] });
  });

  test('under any other contract, a dispute is a warning', async () => {
    const { contract, name, days } = await twoDays(false);
    await dispute(office.admin, days[0]);
    expect(await unbilled(contract)).toMatchObject({
      net: '24000.00',
      gaps: [`The customer disputes the log of ${name} for 1 Jun 2025.`],
    });
  });

  test('hire is billed as far as it is signed, and not at all once its first day is corrected', async () => {
    const { admin, shop } = office;
    const rates = [{ kind: 'hire', price: '100', per: 'day' }];
    const contract = await admin.call(contracts.update, {
      id: (await office.contract(rates)).id,
      signatureRequired: true,
    });
    const job = await office.started([{ assetId: (await shop.asset()).id, basis: 'hire' }], {
      contractId: contract.id,
    });
    const hire = { id: job.id, bookingId: job.bookings[0].id };
    await admin.call(jobs.onHire, { ...hire, date: '2025-06-01' });
    await admin.call(jobs.offHire, { ...hire, date: '2025-06-10' });
    expect(await unbilled(contract)).toMatchObject({ net: '0.00' });

    await admin.call(signOffs.sign, { jobId: job.id, name: 'R. Holm' });
    await admin.call(jobs.offHire, { ...hire, date: '2025-06-12' });
    expect(await unbilled(contract)).toMatchObject({
      net: '1000.00',
      gaps: [expect.stringContaining('after 10 Jun 2025')],
    });
    expect(await standing(admin, { jobId: job.id })).toMatchObject({ state: 'unsigned', signOffs: [{ changed: [] }] });

    await admin.call(jobs.onHire, { ...hire, date: '2025-06-02' });
    expect(await unbilled(contract)).toMatchObject({ net: '0.00' });
  });
}
