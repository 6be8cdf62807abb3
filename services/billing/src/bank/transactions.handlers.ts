import {
  type BankMatch,
  type BankTransaction,
  bankTransactions,
  type BookLine,
  type Caller,
  holds,
  type Input,
  isLimited,
  MAX_CONFIRMED_AT_ONCE,
  type Output,
  type Page,
  type Suggestion,
} from '@fairlead/contracts';
import {
  type Call,
  daysBetween,
  filter,
  Handles,
  paginate,
  Problem,
  refused,
  search,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Books, openBooks } from '../books/books';
import { Chart } from '../chart/chart';
import { BankAccountEntity, BankTransactionEntity } from './bank.entities';
import { openBookLines } from './book-lines';
import { suggestionsFor } from './candidates';
import { applyMatch, lockMatching, type Matching, prepareMatch, undoMatch } from './matching';
import { openBankAccount } from './statements.handlers';

type Lines = typeof bankTransactions;

const MAX_RULES = 500;
const MOST_OFFERED = 50;

function show(line: BankTransactionEntity, caller: Caller, suggestion: Suggestion | null = null): BankTransaction {
  return {
    ...line,
    suggestion,
    actions: holds(caller, 'bank.write') ? [line.status === 'matched' ? 'unmatch' : 'match'] : [],
  };
}

async function prepareOne(input: Input<Lines['match']>, call: Call): Promise<Matching> {
  const [books, line] = await Promise.all([Books.open(call), call.get(BankTransactionEntity, input.id)]);
  return prepareMatch(call, books, line, input);
}

interface SureMatches {
  ready: { line: BankTransactionEntity; match: BankMatch; matching: Matching }[];
  refused: Output<Lines['confirmSure']>['refused'];
  more: boolean;
}

function refusalOf(id: string, error: unknown): { id: string; detail: string } {
  if (!(error instanceof Problem) || error.status >= 500) throw error;
  return { id, detail: error.message };
}

async function prepareSure({ id }: Input<Lines['confirmSure']>, call: Call): Promise<SureMatches> {
  const [books, bank] = await Promise.all([Books.open(call), openBankAccount(call, id)]);
  const lines = await select(call.db, BankTransactionEntity, { bankAccountId: id, status: 'unmatched' })
    .orderBy('record.date')
    .addOrderBy('record.id')
    .getMany();
  const suggestions = await suggestionsFor(call, bank, lines);
  const sure = lines.filter((line) => suggestions.get(line.id)?.sure);

  const matches: SureMatches = { ready: [], refused: [], more: sure.length > MAX_CONFIRMED_AT_ONCE };
  for (const line of sure.slice(0, MAX_CONFIRMED_AT_ONCE)) {
    const { match = {} } = suggestions.get(line.id) ?? {};
    await prepareMatch(call, books, line, match).then(
      (matching) => matches.ready.push({ line, match, matching }),
      (error: unknown) => matches.refused.push(refusalOf(line.id, error)),
    );
  }
  return matches;
}

async function remember(
  work: UnitOfWork,
  bankAccountId: string,
  text: string,
  { accountId, assetId = null, divisionId = null }: BankMatch,
): Promise<void> {
  const account = (await Chart.read(work)).find(accountId);
  if (!account) throw refused('no-account', 'A rule sends lines to an account. Choose one.', 'accountId');
  const bank = await work.lock(BankAccountEntity, { id: bankAccountId });
  const others = bank.rules.filter((rule) => rule.text.toLowerCase() !== text.toLowerCase());
  if (others.length >= MAX_RULES)
    throw refused('too-many-rules', `An account has ${MAX_RULES} rules at most. Forget one first.`, 'rememberText');
  bank.rules = [
    ...others,
    { id: newId(), text, accountId: account.id, accountName: account.name, assetId, divisionId },
  ];
  await work.save(bank);
}

@Controller()
export class BankTransactionHandlers {
  @Handles(bankTransactions.list)
  async list(input: Input<Lines['list']>, call: Call): Promise<Page<BankTransaction>> {
    const query = select(call.db, BankTransactionEntity, isLimited(call.caller) ? 'false' : 'true');
    search(query, input.q, ['record.name', 'record.text', 'CAST(record.amount AS text)']);
    filter(query, {
      'record.bank_account_id = :value': input.bankAccountId,
      'record.status = :value': input.status,
      'record.date >= :value': input.from,
      'record.date <= :value': input.to,
    });
    const page = await paginate(call, query, input, {
      sorts: { date: 'record.date', amount: 'record.amount' },
      toRow: (line) => line,
    });

    const unmatched = call.rowsOnly ? [] : page.items.filter(({ status }) => status === 'unmatched');
    const suggestions = new Map<string, Suggestion>();
    for (const id of new Set(unmatched.map(({ bankAccountId }) => bankAccountId))) {
      const own = unmatched.filter(({ bankAccountId }) => bankAccountId === id);
      for (const [lineId, each] of await suggestionsFor(call, await call.get(BankAccountEntity, id), own))
        suggestions.set(lineId, each);
    }
    return { ...page, items: page.items.map((line) => show(line, call.caller, suggestions.get(line.id))) };
  }

  @Handles(bankTransactions.get)
  async get({ id }: Input<Lines['get']>, call: Call): Promise<Output<Lines['get']>> {
    const line = await call.get(BankTransactionEntity, id);
    if (line.status === 'matched') return { ...show(line, call.caller), inBooks: [] };
    const bank = await call.get(BankAccountEntity, line.bankAccountId);
    const distance = ({ amount, date }: BookLine): number =>
      (amount === line.amount ? 0 : 1000) + Math.abs(daysBetween(date, line.date));
    const inBooks = (await openBookLines(call, bank))
      .filter(({ amount, isOpening }) => !isOpening && Number(amount) * Number(line.amount) > 0)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_OFFERED);
    return { ...show(line, call.caller, (await suggestionsFor(call, bank, [line])).get(id)), inBooks };
  }

  @Handles(bankTransactions.match, prepareOne)
  async match(input: Input<Lines['match']>, work: UnitOfWork, matching: Matching): Promise<BankTransaction> {
    const line = await applyMatch(work, input, input, matching);
    if (input.rememberText) await remember(work, line.bankAccountId, input.rememberText, input);
    return show(line, work.caller);
  }

  @Handles(bankTransactions.unmatch, openBooks)
  async unmatch(input: Input<Lines['unmatch']>, work: UnitOfWork, books: Books): Promise<BankTransaction> {
    return show(await undoMatch(work, books, input), work.caller);
  }

  @Handles(bankTransactions.confirmSure, prepareSure)
  async confirmSure(
    _input: Input<Lines['confirmSure']>,
    work: UnitOfWork,
    sure: SureMatches,
  ): Promise<Output<Lines['confirmSure']>> {
    await lockMatching(work);
    const outcome = { matched: 0, refused: [...sure.refused], more: sure.more };
    for (const { line, match, matching } of sure.ready) {
      await work
        .attempt(() => applyMatch(work, line, match, matching))
        .then(
          () => (outcome.matched += 1),
          (error: unknown) => outcome.refused.push(refusalOf(line.id, error)),
        );
    }
    return outcome;
  }
}
