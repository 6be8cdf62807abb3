import {
  type Caller,
  type EntryDraft,
  holds,
  type Input,
  isLimited,
  journalEntries,
  type JournalEntry,
  type JournalEntryRow,
  type Page,
} from '@fairlead/contracts';
import { type Decimal, decimal, toAmount } from '@fairlead/money';
import {
  assertCompanyWide,
  assertInOrder,
  assign,
  type Call,
  conflict,
  filter,
  forEachApart,
  Handles,
  paginate,
  Scheduled,
  search,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { foreignCurrenciesByAccount } from '../bank/bank.entities';
import { Books, typedAmount } from '../books/books';
import { Chart } from '../chart/chart';
import {
  entryLine,
  firstOfNextMonth,
  lookUpPurposes,
  postJournalEntry,
  postRepeats,
  reverseJournalEntry,
} from './entering';
import { JournalEntryEntity, type JournalEntryLineEntity } from './journal-entry.entity';

type Entries = typeof journalEntries;

const DEED = 'post journal entries';

function showRow(entry: JournalEntryEntity, caller: Caller): JournalEntryRow {
  const isOpen = entry.status === 'posted' && entry.origin !== 'bank' && holds(caller, 'journal-entry.post');
  return { ...entry, actions: isOpen ? ['reverse', ...(entry.nextOn ? ['stop'] : [])] : [] };
}

function show(entry: JournalEntryEntity, caller: Caller): JournalEntry {
  const side = (amount: Decimal): string => toAmount(amount.clamp(0, Infinity), caller.company.baseCurrency);
  const lines = entry.lines.map((line) => ({
    ...line,
    debit: side(decimal(line.amount)),
    credit: side(decimal(line.amount).negated()),
  }));
  return { ...entry, ...showRow(entry, caller), lines };
}

async function prepareEntry(draft: EntryDraft, call: Call): Promise<{ books: Books; entry: JournalEntryEntity }> {
  assertCompanyWide(call.caller, DEED);
  const { description, repeatEvery, repeatUntil } = draft;
  const date = call.dateUpToToday(draft.date);
  if (repeatEvery && repeatUntil) assertInOrder({ from: date, to: repeatUntil }, 'repeatUntil');
  const [books, chart, foreign, purposes] = await Promise.all([
    Books.open(call),
    Chart.read(call),
    foreignCurrenciesByAccount(call),
    lookUpPurposes(call, draft.lines, (index, field) => `lines.${index}.${field}`),
  ]);

  const lines: JournalEntryLineEntity[] = [];
  for (const [index, line] of draft.lines.entries()) {
    const account = chart.open(line.accountId, `lines.${index}.accountId`);
    const [side, sign] = Number(line.debit ?? 0) > 0 ? (['debit', 1] as const) : (['credit', -1] as const);
    const amount = decimal(typedAmount(line[side] ?? '0', books.baseCurrency, `lines.${index}.${side}`)).times(sign);
    const entered = entryLine(account, amount, { ...purposes[index], description: line.description || null });

    const currency = foreign.get(account.id);
    if (currency) {
      const moved = line.foreignAmount
        ? decimal(typedAmount(line.foreignAmount, currency, `lines.${index}.foreignAmount`)).times(sign)
        : amount.dividedBy(await books.rateOn(call, currency, date));
      assign(entered, { currency, foreignAmount: toAmount(moved, currency) });
    }
    lines.push(entered);
  }
  const reversesOn = draft.reverseNextMonth ? firstOfNextMonth(date) : null;
  const terms = { date, description, reversesOn, repeatEvery, repeatUntil: repeatEvery && repeatUntil, lines };
  return { books, entry: assign(new JournalEntryEntity(), terms) };
}

@Controller()
export class JournalEntryHandlers {
  @Handles(journalEntries.list)
  list(input: Input<Entries['list']>, call: Call): Promise<Page<JournalEntryRow>> {
    const query = select(call.db, JournalEntryEntity, isLimited(call.caller) ? 'false' : 'true');
    search(query, input.q, ['record.number', 'record.description']);
    filter(query, {
      'record.origin = :value': input.origin,
      '(record.next_on IS NOT NULL) = :value': input.repeating,
      'record.date >= :value': input.from,
      'record.date <= :value': input.to,
    });
    return paginate(call, query, input, {
      sorts: { date: 'record.date', number: 'record.number' },
      toRow: (entry) => showRow(entry, call.caller),
    });
  }

  @Handles(journalEntries.get)
  async get({ id }: Input<Entries['get']>, call: Call): Promise<JournalEntry> {
    return show(await call.get(JournalEntryEntity, id), call.caller);
  }

  @Handles(journalEntries.post, prepareEntry)
  async post(
    _draft: EntryDraft,
    work: UnitOfWork,
    prepared: { books: Books; entry: JournalEntryEntity },
  ): Promise<JournalEntry> {
    // The transaction may be tried again, and must then start from an entry that was never saved.
    const entry = assign(new JournalEntryEntity(), prepared.entry);
    await postJournalEntry(work, prepared.books, entry);
    await postRepeats(work, prepared.books, entry);
    return show(entry, work.caller);
  }

  @Handles(journalEntries.reverse)
  async reverse(input: Input<Entries['reverse']>, work: UnitOfWork): Promise<JournalEntry> {
    const entry = await work.lock(JournalEntryEntity, input);
    if (entry.origin === 'bank') {
      throw conflict('wrong-state', `${entry.number} was posted from a bank line. Undo that line's match instead.`);
    }
    await reverseJournalEntry(work, entry, input.reason);
    return show(entry, work.caller);
  }

  @Handles(journalEntries.stop)
  async stop(input: Input<Entries['stop']>, work: UnitOfWork): Promise<JournalEntry> {
    const entry = await work.lock(JournalEntryEntity, input);
    if (!entry.nextOn) throw conflict('wrong-state', `${entry.number} is not due to be posted again.`);
    return show(await work.save(assign(entry, { nextOn: null }), 'stopped'), work.caller);
  }

  @Scheduled({ name: 'repeating-entries', every: { hours: 1 } })
  async repeat(call: Call): Promise<void> {
    const repeating = await select(call.db, JournalEntryEntity, 'record.next_on IS NOT NULL').getMany();
    if (repeating.length === 0) return;
    const books = await Books.open(call);
    await forEachApart(
      repeating.filter(({ nextOn }) => nextOn && nextOn <= books.today),
      ({ id }) =>
        call.commit(['Books', 'Bank'], async (work) =>
          postRepeats(work, books, await work.lock(JournalEntryEntity, { id })),
        ),
    );
  }
}
