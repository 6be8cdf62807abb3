import { contracts, jobLogs, pages, payments, taxRates, vendorBills } from '@fairlead/contracts';
import { Accounts, Browsers, Company, inDays, Mailbox, NARROW, pick, Seafaring } from '@fairlead/testing';
import { field, fill, idOf, press } from './steps';

let given: Company;
let browsers: Browsers;

beforeAll(async () => {
  given = await Company.open();
  browsers = await Browsers.launch(given.product.url);
});
afterEach(() => browsers.closePages());
afterAll(async () => {
  await browsers?.close();
  await given.close();
});

const follow = (page, name) => page.getByRole('link', { name, exact: true }).last().click();
const sees = (page, text) => page.getByText(text, { exact: true }).first().waitFor();

test("from contract to job, log, invoice and payment, a day's work is typed once", async () => {
  const accountant = await given.member('accountant');
  const tug = await new Seafaring(given).soundVessel();
  await new Accounts(accountant).customer({ name: 'Nordvind Offshore', email: 'ap@nordvind.example' });
  const day = inDays(-1);

  await given.admin.call(taxRates.create, { code: 'STD', name: 'Standard', rate: '20' });

  const office = await browsers.signedIn(accountant);
  await office.goto(pages.contract('new'));
  expect(await office.locator('datalist option[label=Standard]').getAttribute('value')).toBe('20');
  await pick(office, 'Customer', 'Nordvind');
  const terms = {
    Title: 'Wind farm support',
    'Their order number': 'PO 4711',
    Starts: day,
    'Value ceiling': '37000',
    'Tax %': '20',
  };
  await fill(office, terms);
  const rate = (number) => office.getByRole('group', { name: `Rate ${number}` });
  await press(office, 'Day rate');
  await field(rate(1), 'Price').fill('12000');
  await press(office, 'Day rate');
  await field(rate(2), 'Activity').selectOption('standby');
  await field(rate(2), 'Or % of working rate').fill('75');
  await press(office, 'Save contract');
  await sees(office, '75% of the working rate');
  const contractId = idOf(office);

  await follow(office, 'Plan a job');
  await office.getByRole('combobox', { name: 'Vessel or asset' }).waitFor();
  await field(office, 'Title').fill('Cable watch');
  await field(office, 'First day').fill(day);
  await pick(office, 'Vessel or asset', tug.name);
  await press(office, 'Plan job');
  await press(office, 'Start job');
  await office.getByRole('link', { name: 'Bill the work' }).waitFor();
  const jobPage = office.url();

  const aboard = await browsers.signedIn(await given.member('master', [], [tug.assetId]), { viewport: NARROW });
  await aboard.goto(pages.newJobLog(tug.assetId, day));
  await field(aboard, 'Until').fill('1400');
  for (const [number, activity, until] of [
    [2, 'standby', '2000'],
    [3, 'maintenance', '2400'],
  ]) {
    await press(aboard, 'Add activity');
    const line = aboard.getByRole('group', { name: `Line ${number}` }).first();
    await field(line, 'Activity').selectOption(activity);
    await field(line, 'Until').fill(until);
  }
  await press(aboard, 'Submit log');
  await sees(aboard, 'To approve');
  const logId = idOf(aboard);

  await office.goto(pages.jobLog(logId));
  await press(office, 'Approve');
  await office.getByRole('button', { name: 'Reopen' }).waitFor();
  await office.goto(jobPage);
  await follow(office, 'Bill the work');
  await office.waitForURL(/invoice\?jobId=/);
  await follow(office, 'Billing');
  await press(office, 'Invoice a contract');
  await pick(office, 'Contract', 'Wind farm');
  await office
    .getByRole('row', { name: '14 h working, 6 h standby, 4 h maintenance' })
    .getByText('$9,250.00')
    .last()
    .waitFor();
  await press(office, 'Draft invoice');
  await press(office, 'Issue');
  await office.getByRole('dialog').getByRole('button', { name: 'Issue' }).click();
  await sees(office, 'Awaiting payment');
  const invoiceId = idOf(office);

  await press(office, 'Mail to customer');
  await press(office, 'Send');
  expect((await Mailbox.of(given.product).awaited('ap@nordvind.example')).text).toContain('USD 11,100.00');

  await follow(office, 'Receive payment');
  await field(office, 'Amount').fill('11150');
  await press(office, 'Post payment');
  await sees(office, '$50.00 to apply');

  expect(await new Accounts(accountant).reads({ id: invoiceId })).toMatchObject({
    ...{ status: 'paid', net: '9250.00', total: '11100.00', customerReference: 'PO 4711' },
  });
  expect(await accountant.call(jobLogs.get, { id: logId })).toMatchObject({ status: 'invoiced' });
  expect(await accountant.call(contracts.get, { id: contractId })).toMatchObject({ billed: '9250.00' });
  expect(browsers.errors).toEqual([]);
}, 180_000);

test("an invoice is credited, written down and overpaid, and a vendor's bill is entered from its order and held", async () => {
  const accountant = await given.member('accountant');
  const accounts = new Accounts(accountant);
  const customer = await accounts.customer();
  const page = await browsers.signedIn(accountant);

  await page.goto(pages.invoice('new'));
  await pick(page, 'Customer', customer.name);
  await fill(page, { Description: 'Pilot ladder', 'Unit price': '399.99', 'Tax %': '20' });
  await page.getByText('Prices include tax').click();
  await sees(page, '$66.66');
  await press(page, 'Save draft');
  await press(page, 'Issue');
  await page.getByRole('dialog').getByRole('button', { name: 'Issue' }).click();
  await press(page, 'Credit');
  const invoiceId = idOf(page);
  await field(page, 'Amount').fill('400');
  await field(page, 'Reason').fill('A rung was cracked');
  await press(page, 'Issue credit note');
  await sees(page, 'Only 399.99 USD of this line can still be credited.');
  await field(page, 'Amount').fill('120');
  await press(page, 'Issue credit note');
  await sees(page, 'Credit applied');
  expect(await accounts.reads({ id: invoiceId })).toMatchObject({ net: '333.33', balance: '279.99' });

  await page.goto(pages.invoice(invoiceId));
  await press(page, 'Write off');
  await fill(page, { 'Amount in USD': '9.99', Reason: 'Not worth chasing' });
  await press(page, 'Write off');
  await sees(page, 'Written off. $270.00 is left');
  await follow(page, 'Receive payment');
  await field(page, 'Amount').fill('300');
  await press(page, 'Post payment');
  await press(page, 'Refund');
  await press(page, 'Post refund');
  await sees(page, 'Refunded');
  expect(await accountant.call(payments.get, { id: idOf(page) })).toMatchObject({ direction: 'out', amount: '30.00' });
  expect(await accounts.reads({ id: invoiceId })).toMatchObject({ writtenOff: '9.99', balance: '0.00' });

  await given.rule();
  const order = await given.submittedOrder({ quantity: '10', unitPrice: '42.50' });
  await given.admin.receives(order, '4');
  await page.goto(pages.purchaseOrder(order.id));
  await follow(page, 'Enter bill');
  await field(page, 'Their invoice number').fill('2026/118');
  await field(page, 'Unit price').fill('45');
  await press(page, 'Enter and match');
  await page.getByText('is billed at 45.00, and was ordered at 42.50').first().waitFor();
  expect(await accountant.call(vendorBills.get, { id: idOf(page) })).toMatchObject({ status: 'held', total: '180.00' });
  await follow(page, order.number);
  await sees(page, '40% billed');
  expect(browsers.errors).toEqual([]);
}, 120_000);
