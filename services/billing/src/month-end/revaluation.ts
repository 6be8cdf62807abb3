import { decimal, plain, toAmount } from '@fairlead/money';
import { type Call, idOf } from '@fairlead/service-kit';
import type { PostingEntity } from '../books/posting.entity';
import { debitAndCredit } from '../books/restate';
import { type ClosingMonth, sourceOfStep, turnedBackNextDay, type Workings } from './month-end.entity';

interface OpenBalance extends Pick<
  PostingEntity,
  'documentId' | 'documentNumber' | 'documentKey' | 'divisionId' | 'partyName' | 'accountId'
> {
  account: 'receivables-revalued' | 'payables-revalued' | 'other';
  currency: string;
  owed: string;
  booked: string;
}

/** The difference has an account of its own, so that receivables and payables still equal their ledgers. */
const OPEN_ITEMS = `
  SELECT account || '-revalued' AS account, document_id AS "documentId", min(document_number) AS "documentNumber",
    min(document_key) AS "documentKey", ${idOf('division_id')} AS "divisionId", min(party_name) AS "partyName",
    currency, sum(foreign_amount) AS owed, sum(amount) AS booked
  FROM postings WHERE account IN ('receivables', 'payables') AND currency <> $2 AND date <= $1
  GROUP BY postings.account, document_id, currency HAVING sum(foreign_amount) <> 0`;

const BANK_BALANCES = `
  SELECT 'other' AS account, bank.account_id AS "accountId", bank.id AS "documentId", bank.code AS "documentNumber",
    'bank-account/' || bank.id AS "documentKey", bank.currency, coalesce(sum(foreign_amount), 0) AS owed, sum(amount) AS booked
  FROM bank_accounts AS bank JOIN postings ON postings.account_id = bank.account_id AND source_id IS NULL AND date <= $1
  WHERE bank.currency <> $2 GROUP BY bank.id`;

export async function revaluationOf(call: Call, month: ClosingMonth): Promise<Workings> {
  const { to: date, books } = month;
  const found = await Promise.all(
    [OPEN_ITEMS, BANK_BALANCES].map((sql) => call.db.query<OpenBalance[]>(sql, [date, books.baseCurrency])),
  );
  const balances = found.flat();
  const rates = new Map<string, string>();
  for (const currency of new Set(balances.map((each) => each.currency))) {
    rates.set(currency, await books.rateOn(call, currency, date));
  }

  const lines = balances.flatMap(({ account, accountId, currency, owed, booked, ...document }) => {
    const rate = rates.get(currency) ?? '1';
    const gain = decimal(toAmount(decimal(owed).times(rate), books.baseCurrency)).minus(booked);
    const description = `${toAmount(decimal(owed).abs(), currency)} ${currency} at ${plain(rate)}`;
    const heading = {
      ...document,
      date,
      description,
      kind: 'revaluation',
      sourceId: sourceOfStep('revaluation', month),
    };
    return debitAndCredit(heading, gain, { account, accountId }, { account: 'unrealised-exchange' });
  });
  return { lines: turnedBackNextDay(lines), count: balances.length };
}
