import type { Suggestion } from '@fairlead/contracts';
import { after, type Call, select } from '@fairlead/service-kit';
import { Between, Not } from 'typeorm';
import { Chart } from '../chart/chart';
import { BankAccountEntity, BankTransactionEntity } from './bank.entities';
import { openBookLines } from './book-lines';
import { type OpenDebt, Suggester } from './suggesting';

const OPEN_DEBTS = `
  SELECT id, 'invoiceId' AS field, number, number AS reference, party_id AS "partyId", party_name AS "partyName", currency, balance,
    base_balance AS "baseBalance", due_on
  FROM invoices WHERE status IN ('issued', 'partly-paid') AND credit_for_id IS NULL AND balance > 0
  UNION ALL
  SELECT id, 'billId', number, vendor_number, party_id, party_name, currency, balance, base_balance, due_on
  FROM vendor_bills WHERE status IN ('open', 'partly-paid') AND credit_for_id IS NULL AND balance > 0
  ORDER BY due_on, number`;

/** For lines of one account that are not matched, by their ids. */
export async function suggestionsFor(
  call: Call,
  bank: BankAccountEntity,
  lines: readonly BankTransactionEntity[],
): Promise<Map<string, Suggestion>> {
  const days = lines.map(({ date }) => date).sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return new Map();

  const around = Between(after(first, { days: -7 }), after(last, { days: 7 }));
  const [chart, bookLines, debts, otherBanks, otherLines] = await Promise.all([
    Chart.read(call),
    openBookLines(call, bank),
    call.db.query<OpenDebt[]>(OPEN_DEBTS),
    select(call.db, BankAccountEntity, { id: Not(bank.id), active: true }).getMany(),
    select(call.db, BankTransactionEntity, { bankAccountId: Not(bank.id), status: 'unmatched', date: around })
      .orderBy('record.date')
      .getMany(),
  ]);
  const suggester = new Suggester({
    ...{ bookLines, debts, otherBanks, otherLines },
    baseCurrency: call.caller.company.baseCurrency,
    chargesAccountId: chart.ofRole('bank-charges').id,
    rules: bank.rules.filter(({ accountId }) => chart.find(accountId)?.active),
  });
  return suggester.suggestAll(lines);
}
