import { isLimited, MAX_LINES, openingBalanceImport } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import {
  assertCompanyWide,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type StoredRows,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { foreignCurrenciesByAccount } from '../bank/bank.entities';
import { Books, typedAmount } from '../books/books';
import { Chart } from '../chart/chart';
import { entryLine, postJournalEntry } from './entering';
import { JournalEntryEntity, type JournalEntryLineEntity } from './journal-entry.entity';

type Kind = typeof openingBalanceImport;

interface Stored {
  accountId: string;
  accountCode: string;
  number: string;
  date: string;
  amount: string;
  foreignAmount: string | null;
}

/** The last line of each entry is the other side of all the rest. */
const STORED = `
  SELECT account_id AS "accountId", account.code AS "accountCode", number, date, amount, foreign_amount AS "foreignAmount"
  FROM journal_entries AS entry JOIN journal_entry_lines AS line ON line.document_id = entry.id
  JOIN accounts AS account ON account.id = account_id
  WHERE origin = 'opening' AND status = 'posted' AND NOT 'opening-balances' = ANY(roles) ORDER BY account.code`;

function prepareOpening(call: Call): Promise<Books> {
  assertCompanyWide(call.caller, 'import opening balances');
  return Books.open(call);
}

@Controller()
export class OpeningBalanceHandlers {
  /** Each goes against the account for opening balances, as open invoices and opening stock do. That then comes to zero. */
  @Imports(openingBalanceImport, prepareOpening)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, books: Books): Promise<ImportCounts> {
    const [chart, foreign] = [await Chart.read(work), await foreignCurrenciesByAccount(work)];
    const [byCode, otherSide] = [new CodeIndex(chart.accounts), chart.ofRole('opening-balances')];
    const stored = new Map((await work.db.query<Stored[]>(STORED)).map((row) => [row.accountId, row]));
    const linesByDate = new Map<string, JournalEntryLineEntity[]>();
    const warnings: string[] = [];

    const outcomes = await batch.accept((row, number): Outcome => {
      batch.assertFirst(number, row.accountCode.toLowerCase(), 'accountCode');
      const account = byCode.known(row.accountCode, 'account', 'accountCode');
      const typed = (side: 'debit' | 'credit'): string => typedAmount(row[side] ?? '0', books.baseCurrency, side);
      const amount = decimal(typed('debit')).minus(typed('credit'));
      if (account.isControl || account === otherSide) {
        warnings.push(
          `${account.label} is passed over. Its balance comes from open invoices, open bills and opening stock.`,
        );
        return 'skipped';
      }

      const before = stored.get(account.id);
      if (before && (before.date !== row.date || !amount.equals(before.amount))) {
        const detail = `${before.number} opened ${account.label} with ${before.amount} on ${before.date}.`;
        throw refused('opened-already', `${detail} Reverse that entry first, or leave this row out.`, 'accountCode');
      }
      if (before || amount.isZero()) return 'skipped';
      books.assertOpenOn(work.dateUpToToday(row.date));

      const line = entryLine(usable(account, 'account', 'accountCode'), amount);
      const currency = foreign.get(account.id);
      if (currency) {
        if (!row.foreignAmount)
          throw refused('foreign-account', `Give its balance in ${currency} too.`, 'foreignAmount');
        const moved = decimal(typedAmount(row.foreignAmount, currency, 'foreignAmount')).abs();
        assign(line, { currency, foreignAmount: plain(amount.isNegative() ? moved.negated() : moved) });
      }
      linesByDate.set(row.date, [...(linesByDate.get(row.date) ?? []), line]);
      return 'created';
    });

    for (const [date, all] of linesByDate) {
      while (all.length > 0) {
        const lines = all.splice(0, MAX_LINES - 1);
        lines.push(entryLine(otherSide, sum(lines.map(({ amount }) => amount)).negated()));
        const entry = assign(new JournalEntryEntity(), {
          date,
          description: 'Opening balances',
          origin: 'opening',
          lines,
        });
        await postJournalEntry(work, books, entry);
      }
    }
    return { ...countsOf(outcomes), warnings };
  }

  @Exports(openingBalanceImport)
  async *export({ db, caller }: Call): StoredRows<Kind> {
    const rows = isLimited(caller) ? [] : await db.query<Stored[]>(STORED);
    yield rows.map(({ amount, ...row }) => ({
      ...row,
      [Number(amount) < 0 ? 'credit' : 'debit']: plain(decimal(amount).abs()),
    }));
  }
}
