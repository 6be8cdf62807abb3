import { type BookLine, type DocumentKey, pageOfDocument } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import { type Context, FOR_EVER } from '@fairlead/service-kit';
import type { BankAccountEntity } from './bank.entities';

export interface OpenBookLine extends BookLine {
  reference: string | null;
  isOpening: boolean;
  /** The other bank account of a transfer. */
  transferAccountId?: string | null;
}

/** A bank account's lines of the journal up to $2, in its own currency. A revaluation moves nothing at the bank. */
export const ON_THE_BANK = `
  SELECT posting.*, CASE WHEN bank.currency = $3 THEN amount ELSE coalesce(foreign_amount, 0) END AS moved
  FROM bank_accounts AS bank JOIN postings AS posting ON posting.account_id = bank.account_id
  WHERE bank.id = $1 AND date <= $2
  UNION ALL
  SELECT posting.*, amount FROM postings AS posting
  WHERE account = 'bank' AND account_id IS NULL AND date <= $2 AND EXISTS (
    SELECT FROM bank_accounts AS bank JOIN accounts ON accounts.id = bank.account_id WHERE bank.id = $1 AND 'bank' = ANY(roles))`;

/** A payment that is reversed comes to nothing, unless the bank has shown it: then its return is awaited. */
const NOT_CLEARED = `
  SELECT document_id AS id, max(date) AS date, min(document_number) AS number, min(document_key) AS key,
    coalesce(min(party_name), min(description)) AS name, bool_or(kind = 'opening-balance') AS "isOpening",
    (SELECT reference FROM payments WHERE id = document_id) AS reference, sum(moved) - coalesce(min(cleared.amount), 0) AS amount
  FROM (${ON_THE_BANK}) AS line
  LEFT JOIN (
    SELECT document_id, sum(amount) AS amount FROM bank_clearings WHERE bank_account_id = $1 AND cleared_on <= $2 GROUP BY 1
  ) AS cleared USING (document_id)
  GROUP BY document_id HAVING sum(moved) <> coalesce(min(cleared.amount), 0) ORDER BY 2, 1`;

/** What the books have on a bank account that no bank line is matched to, oldest first. */
export async function openBookLines(
  { db, caller }: Context,
  bank: BankAccountEntity,
  asOf = FOR_EVER,
): Promise<OpenBookLine[]> {
  const rows = await db.query<(OpenBookLine & { key: DocumentKey })[]>(NOT_CLEARED, [
    bank.id,
    asOf,
    caller.company.baseCurrency,
  ]);
  return rows.map(({ key, ...row }) => ({
    ...row,
    page: pageOfDocument(key),
    amount: toAmount(row.amount, bank.currency),
  }));
}
