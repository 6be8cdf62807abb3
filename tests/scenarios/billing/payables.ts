import { assets, financialReports, journal, payments, vendorBills } from '@fairlead/contracts';

export function payableStories(office) {
  let assetId;
  let count = 0;
  beforeAll(async () => {
    assetId = (await office.given.admin.call(assets.create, { code: 'SLIP', name: 'Slipway' })).id;
  });

  /** An approved bill, from a new vendor unless one is given. */
  async function owes(unitPrice, terms = {}) {
    const { id } = await office.accountant.call(vendorBills.create, {
      vendorId: terms.vendorId ?? (await office.given.vendor()).id,
      vendorNumber: `D-${++count}`,
      assetId,
      lines: [{ description: 'Port dues', quantity: '1', unitPrice }],
      ...terms,
    });
    return office.given.admin.call(vendorBills.approve, { id });
  }

  const pays = ({ id, vendorId }, amount, terms = {}) =>
    office.accountant.call(payments.post, { vendorId, amount, allocations: [{ billId: id, amount }], ...terms });
  const reads = ({ id }) => office.accountant.call(vendorBills.get, { id });
  const ageing = async ({ vendorId }, asOf = undefined) =>
    (await office.accountant.call(financialReports.payableAgeing, { partyId: vendorId, asOf })).totals;
  const postedFor = async ({ number }, kind) =>
    (await office.accountant.all(journal.lines, { q: number }))
      .filter((line) => line.kind === kind)
      .map(({ account, debit, credit }) => `${account} ${debit} ${credit}`);

  test('what was overpaid is set against a later bill, and the vendor refunds the rest', async () => {
    const { accountant } = office;
    const first = await owes('100');
    const { vendorId } = first;
    const { id, unapplied } = await pays(first, '100', { amount: '160' });
    expect(unapplied).toBe('60.00');
    expect(await ageing(first)).toMatchObject({ credit: '-60.00', balance: '-60.00' });

    const allocate = (bill, amount) =>
      accountant.call(payments.allocate, { id, allocations: [{ billId: bill.id, amount }] });
    const second = await owes('45', { vendorId });
    await expect(allocate(await owes('45'), '45')).rejects.toMatchObject({ code: 'other-party' });
    await expect(allocate(second, '45.01')).rejects.toMatchObject({ code: 'over-allocation' });
    expect(await allocate(second, '45')).toMatchObject({ unapplied: '15.00' });
    expect(await reads(second)).toMatchObject({ status: 'paid', paid: '45.00', balance: '0.00' });

    const refund = (amount) => accountant.call(payments.post, { vendorId, amount, refundOfId: id });
    await expect(refund('15.01')).rejects.toMatchObject({ code: 'over-allocation' });
    const refunded = await refund('15');
    expect(refunded).toMatchObject({ direction: 'in', refund: true, unapplied: '0.00' });
    expect(await postedFor(refunded, 'refund')).toEqual(['bank 15.00 0.00', 'payables 0.00 15.00']);
    expect(await ageing(first)).toMatchObject({ credit: '0.00', balance: '0.00' });
  });

  test('a credit note on a paid bill goes to another bill and back to the bank, each at its own rate', async () => {
    const { accountant } = office;
    const paid = await owes('400', { currency: 'EUR', date: '2021-01-15' });
    const { vendorId } = paid;
    await pays(paid, '400', { date: '2021-01-16' });
    const note = await accountant.call(vendorBills.credit, {
      id: paid.id,
      vendorNumber: 'CN-1',
      date: '2021-01-20',
      reason: 'Charged twice for the pilot',
      lines: [{ lineId: paid.lines[0].id, amount: '300' }],
    });
    expect(note).toMatchObject({ balance: '300.00', actions: ['allocate', 'refund'] });

    // The credit was booked at 0.50. The later bill and the refund are at 0.40.
    const later = await owes('200', { vendorId, currency: 'EUR', date: '2021-02-10' });
    const allocating = { date: '2021-02-11', allocations: [{ billId: later.id, amount: '200' }] };
    await expect(accountant.call(vendorBills.allocate, { id: paid.id, ...allocating })).rejects.toMatchObject({
      code: 'wrong-state',
    });
    expect(await accountant.call(vendorBills.allocate, { id: note.id, ...allocating })).toMatchObject({
      balance: '100.00',
      settlements: [{ kind: 'credit', amount: '200.00', exchangeDifference: '-20.00' }],
    });
    expect(await reads(later)).toMatchObject({ status: 'credited', credited: '200.00', balance: '0.00' });

    const refund = { vendorId, amount: '100', date: '2021-02-12', refundOfId: note.id };
    const refunded = await accountant.call(payments.post, refund);
    expect(refunded).toMatchObject({ direction: 'in', currency: 'EUR', exchangeDifference: '-10.00' });
    const days = ['2021-01-15', '2021-01-16', '2021-01-20', '2021-02-10', '2021-02-11', '2021-02-12'];
    const balances = await Promise.all(days.map(async (day) => (await ageing(paid, day)).balance));
    expect(balances).toEqual(['200.00', '0.00', '-150.00', '-70.00', '-50.00', '0.00']);

    await accountant.call(payments.reverse, { id: refunded.id, reason: 'Recalled' });
    expect(await reads(note)).toMatchObject({ balance: '100.00' });
    expect(await ageing(paid)).toMatchObject({ credit: '-50.00', balance: '-50.00' });
  });

  test('what a vendor waives is written off, and is owed again once that is undone', async () => {
    const { accountant } = office;
    const bill = await owes('100');
    const writeOff = (amount) => accountant.call(vendorBills.writeOff, { id: bill.id, amount, reason: 'Waived' });

    await expect(writeOff('100.01')).rejects.toMatchObject({ code: 'over-allocation' });
    expect(await writeOff('30')).toMatchObject({ status: 'open', writtenOff: '30.00', balance: '70.00' });
    expect(await postedFor(bill, 'write-off')).toEqual(['payables 30.00 0.00', 'write-offs 0.00 30.00']);
    const { status, settlements } = await writeOff(undefined);
    expect([status, settlements[1].amount, (await ageing(bill)).balance]).toEqual(['written-off', '70.00', '0.00']);

    await accountant.call(payments.undoSettlement, { id: settlements[1].id, reason: 'They want it after all' });
    expect(await reads(bill)).toMatchObject({ status: 'open', writtenOff: '30.00', balance: '70.00' });
    expect(await ageing(bill)).toMatchObject({ notDue: '70.00', balance: '70.00' });
  });
}
