import {
  bankAccounts,
  bankStatements,
  bankTransactions,
  chartAccounts,
  currencies,
  exchangeRates,
  journalEntries,
  statements,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { Accounts } from '@fairlead/testing';
import { Bookkeeper } from '../ledger/bookkeeper';

let made = 0;

/** An office that keeps its own books. */
export class Controller extends Bookkeeper {
  get sales() {
    return new Accounts(this.accountant);
  }

  async account(code) {
    return (await this.admin.call(chartAccounts.list, { code })).items[0].id;
  }

  async newAccount(type = 'expense', more = {}) {
    return (
      await this.accountant.call(chartAccounts.create, { code: `X${++made}`, name: `Account ${made}`, type, ...more })
    ).id;
  }

  posts(debitId, creditId, amount, terms = {}, dimensions = {}) {
    const lines = [
      { accountId: debitId, debit: amount, ...dimensions },
      { accountId: creditId, credit: amount },
    ];
    return this.accountant.call(journalEntries.post, { description: 'By hand', lines, ...terms });
  }

  /** What an account moved by. A debit is positive. */
  async moved(accountId, filters = {}) {
    const { debit, credit } = (await this.admin.call(statements.generalLedger, { accountId, ...filters, limit: 1 }))
      .totals;
    return decimal(debit).minus(credit).toFixed(2);
  }

  bank(terms = {}) {
    const number = `NL00BANK${String(++made).padStart(10, '0')}`;
    return this.accountant.call(bankAccounts.create, { code: `B${made}`, name: `Bank ${made}`, number, ...terms });
  }

  imports({ id }, file, choices = {}) {
    return this.accountant.upload(bankStatements.import, { id, ...choices }, file);
  }

  linesOf({ id }) {
    return this.admin.all(bankTransactions.list, { bankAccountId: id });
  }

  /** Imports rows of date, amount, name and description, and gives the account's lines. */
  async shows(bank, ...rows) {
    await this.imports(bank, ['Date,Amount,Name,Description', ...rows.map((row) => row.join())].join('\n'));
    return this.linesOf(bank);
  }

  async foreign(currency, rates) {
    await this.admin.call(currencies.create, { code: currency });
    for (const [date, rate] of Object.entries(rates))
      await this.admin.call(exchangeRates.create, { currency, date, rate });
  }
}
