import { financialReports, invoices, journal, payments } from '@fairlead/contracts';
import { textOfPdf } from '@fairlead/testing';

export function paymentStories(office) {
  const balanceOf = async ({ customerId }) =>
    (await office.accountant.call(financialReports.receivableAgeing, { partyId: customerId })).totals.balance;

  test('payments and invoices meet many to many, and an overpayment is kept as credit', async () => {
    const { accounts, accountant } = office;
    const first = await accounts.issues('100');
    const { customerId } = first;
    const second = await accounts.issues('250', { customerId });
    const allocations = [
      { invoiceId: first.id, amount: '100' },
      { invoiceId: second.id, amount: '50' },
    ];
    expect(await accountant.call(payments.post, { customerId, amount: '150', allocations })).toMatchObject({
      unapplied: '0.00',
    });
    expect(await accounts.reads(first)).toMatchObject({ status: 'paid', balance: '0.00' });
    expect(await accounts.reads(second)).toMatchObject({ status: 'partly-paid', balance: '200.00' });

    await expect(accounts.receives(second, '200.01')).rejects.toMatchObject({
      code: 'over-allocation',
      detail: expect.stringContaining('200.00 USD'),
      errors: [{ path: 'allocations.0.amount' }],
    });
    await expect(accounts.receives(second, '200', { amount: '199' })).rejects.toMatchObject({
      code: 'over-allocation',
    });
    const overpaid = await accounts.receives(second, '200', { amount: '260' });
    expect([overpaid.unapplied, await balanceOf(first)]).toEqual(['60.00', '-60.00']);
    expect(await textOfPdf(await (await accountant.send(payments.receipt, { id: overpaid.id })).arrayBuffer())).toMatch(
      new RegExp(`${second.number} .* 200.00 Kept as credit 60.00 Received USD 260.00`),
    );

    const third = await accounts.issues('45', { customerId });
    await accountant.call(payments.allocate, { id: overpaid.id, allocations: [{ invoiceId: third.id, amount: '45' }] });
    const refund = (amount) => accountant.call(payments.post, { customerId, amount, refundOfId: overpaid.id });
    await expect(refund('15.01')).rejects.toMatchObject({ code: 'over-allocation' });
    expect(await refund('15')).toMatchObject({ direction: 'out', unapplied: '0.00' });
    expect(await balanceOf(first)).toBe('0.00');
    await expect(accountant.call(payments.reverse, { id: overpaid.id, reason: 'Bounced' })).rejects.toMatchObject({
      code: 'has-follow-up',
    });
  });

  test("nothing is set against a draft, another customer's invoice, or another currency", async () => {
    const { accounts } = office;
    const [draft, invoice] = [await accounts.drafts('10'), await accounts.issues('10')];
    await expect(accounts.receives(draft, '10')).rejects.toMatchObject({ code: 'not-payable' });
    await expect(accounts.receives(invoice, '10', { customerId: draft.customerId })).rejects.toMatchObject({
      code: 'other-party',
    });
    await expect(accounts.receives(invoice, '10', { currency: 'EUR' })).rejects.toMatchObject({
      code: 'other-currency',
    });
    expect(await balanceOf(invoice)).toBe('10.00');
  });

  test('simultaneous payments never over-allocate an invoice, or a credit', async () => {
    const { accounts, accountant } = office;
    const invoice = await accounts.issues('100');
    const outcomes = async (tries) =>
      (await Promise.allSettled(tries)).map(({ reason }) => reason?.code ?? 'done').sort();
    const threeOfTen = [...Array(3).fill('done'), ...Array(7).fill('over-allocation')];
    expect(await outcomes(Array.from({ length: 10 }, () => accounts.receives(invoice, '30')))).toEqual(threeOfTen);
    expect(await accounts.reads(invoice)).toMatchObject({ balance: '10.00', paid: '90.00' });

    const { customerId } = invoice;
    const { id } = await accountant.call(payments.post, { customerId, amount: '100' });
    const owed = await Promise.all(Array.from({ length: 10 }, () => accounts.issues('30', { customerId })));
    const allocate = (each) =>
      accountant.call(payments.allocate, { id, allocations: [{ invoiceId: each.id, amount: '30' }] });
    expect(await outcomes(owed.map(allocate))).toEqual(threeOfTen);
    expect(await accountant.call(payments.get, { id })).toMatchObject({ unapplied: '10.00' });
  });

  test('a write-off settles the rest, and both it and a payment can be reversed', async () => {
    const { accounts, accountant } = office;
    const invoice = await accounts.issues('100');
    const payment = await accounts.receives(invoice, '98');
    const { status, settlements } = await accountant.call(invoices.writeOff, {
      id: invoice.id,
      reason: 'Bank charges',
    });
    expect([status, settlements[1].amount]).toEqual(['paid', '2.00']);

    await expect(accountant.call(invoices.credit, { id: invoice.id, reason: 'Agreed' })).rejects.toMatchObject({
      code: 'written-off',
    });

    const reverse = () => accountant.call(payments.reverse, { id: payment.id, reason: 'Bounced' });
    expect(await reverse()).toMatchObject({ status: 'reversed', unapplied: '0.00' });
    await expect(reverse()).rejects.toMatchObject({ status: 409 });
    expect(await accounts.reads(invoice)).toMatchObject({
      status: 'issued',
      balance: '98.00',
      paid: '0.00',
      writtenOff: '2.00',
    });

    await accountant.call(payments.undoSettlement, { id: settlements[1].id, reason: 'Not paid after all' });
    expect(await balanceOf(invoice)).toBe('100.00');
    expect(await accountant.call(invoices.void, { id: invoice.id })).toMatchObject({
      status: 'void',
      number: invoice.number,
    });
    expect(await balanceOf(invoice)).toBe('0.00');
  });

  test('EUR 460 booked at 0.50 and paid at 0.40 is paid in full, with a loss of 46.00', async () => {
    const { accounts, accountant } = office;
    const invoice = await accounts.issues('460', { currency: 'EUR', date: '2021-01-15' });
    const payment = await accounts.receives(invoice, '460', { date: '2021-02-15' });

    expect(payment).toMatchObject({
      currency: 'EUR',
      exchangeRate: '0.4',
      unapplied: '0.00',
      exchangeDifference: '-46.00',
    });
    expect(await accounts.reads(invoice)).toMatchObject({ status: 'paid', balance: '0.00' });
    expect(await balanceOf(invoice)).toBe('0.00');
    const { items } = await accountant.call(journal.lines, { account: 'exchange-differences', q: invoice.number });
    expect(items).toMatchObject([{ date: '2021-02-15', debit: '46.00' }]);
  });
}
