import { Company, eventually } from '@fairlead/testing';
import { expectBooksToBalance } from './books/balancing';
import { bankFileStories } from './books/bank-files';
import { budgetStories } from './books/budgets';
import { Controller } from './books/controller';
import { eInvoiceStories } from './books/e-invoices';
import { entryStories } from './books/entries';
import { matchingStories } from './books/matching';
import { monthEndStories } from './books/month-end';

const office = new Controller();
beforeAll(async () => office.open(await Company.open()));
afterAll(() => office.given.close());

describe('the chart, entries and statements', () => entryStories(office));
describe('budgets', () => budgetStories(office));
describe("the bank's files", () => bankFileStories(office));
describe('matching bank lines', () => matchingStories(office));
describe("a vendor's e-invoice", () => eInvoiceStories(office));
describe('the month end', () => monthEndStories(office));

test('after all of that, the balance sheet balances and the doctor finds the books in order', async () => {
  await eventually(() => expectBooksToBalance(office.admin));
  expect((await office.given.product.run(['doctor'])).output).toContain('All is in order');
});
