import { type AssetWriteDown, type Input, type MonthClose, monthEnds, type MonthEndStep } from '@fairlead/contracts';
import { sum, toAmount } from '@fairlead/money';
import {
  after,
  assertCompanyWide,
  assign,
  type Call,
  countOf,
  Handles,
  Problem,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Books, typedAmount } from '../books/books';
import { earliest } from '../books/days';
import { monthAround } from '../books/financial-year';
import { assertOpen, holdPeriodLock, readPeriodLock } from '../books/period-lock';
import { PostingEntity } from '../books/posting.entity';
import { corrections, restate, type RestatedLine } from '../books/restate';
import { Chart } from '../chart/chart';
import { catchUpOnCosts } from '../costs/catching-up';
import { accrualOf, type UnbilledWork, unbilledWorkThrough } from './accrual';
import { askForWriteDowns, depreciationOf, disposalsAmong, monthsSkippedBefore } from './depreciation';
import { type ClosingMonth, MonthEndEntity, sourceOfStep, type StepName, type Workings } from './month-end.entity';
import { revaluationOf } from './revaluation';

type Ends = typeof monthEnds;

const OPEN_DOCUMENTS = `
  SELECT (SELECT ${countOf()} FROM invoices WHERE status = 'draft' AND date <= $1) AS "draftInvoices",
    (SELECT ${countOf()} FROM vendor_bills WHERE status = 'held' AND date <= $1) AS "heldBills",
    (SELECT ${countOf()} FROM vendor_bills WHERE status = 'pending' AND date <= $1) AS "pendingBills",
    (SELECT ${countOf()} FROM bank_transactions WHERE status = 'unmatched' AND date <= $1) AS "unmatchedBankLines"`;

type OpenDocuments = Pick<MonthClose, 'draftInvoices' | 'heldBills' | 'pendingBills' | 'unmatchedBankLines'>;

async function openMonth(call: Call, month: string): Promise<ClosingMonth> {
  assertCompanyWide(call.caller, 'close a month');
  const days = monthAround(month);
  if (days.from > call.today) throw refused('future-date', `${month} has not begun.`, 'month');
  const [books, chart] = await Promise.all([Books.open(call), Chart.read(call), catchUpOnCosts(call)]);
  return { ...days, month, books, chart };
}

async function openToPost(call: Call, month: string): Promise<ClosingMonth> {
  const closing = await openMonth(call, month);
  if (closing.to > call.today)
    throw refused('future-date', `The month ends on ${closing.to}. Run this then, or later.`, 'month');
  closing.books.assertOpenOn(closing.to, 'Reopen the month first.');
  return closing;
}

function effectOn({ to, chart, books }: ClosingMonth, lines: readonly RestatedLine[]): string {
  const ofResult = lines.filter(
    (line) => line.date <= to && chart.of({ account: line.account, accountId: line.accountId ?? null }).isOfResult,
  );
  return toAmount(sum(ofResult.map(({ amount }) => amount)).negated(), books.baseCurrency);
}

async function standingOfStep(
  call: Call,
  step: StepName,
  month: ClosingMonth,
  working: Promise<Workings>,
): Promise<MonthEndStep> {
  try {
    const { lines, count } = await working;
    const posted = await select(call.db, PostingEntity, { sourceId: sourceOfStep(step, month) }).getMany();
    const lock = await readPeriodLock(call);
    // A month that is locked stands as it was closed, whatever has changed since.
    if (posted.length > 0 && month.to <= (lock.lockedThrough ?? '')) {
      return { state: 'done', amount: effectOn(month, posted), count, obstacle: null };
    }
    const isUpToDate =
      corrections(lines, posted, month.to <= (lock.lockedThrough ?? '') ? { lockedThrough: null } : lock).length === 0;
    const [settled, unsettled] = posted.length > 0 ? (['done', 'outdated'] as const) : (['nothing', 'due'] as const);
    return { state: isUpToDate ? settled : unsettled, amount: effectOn(month, lines), count, obstacle: null };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { state: 'blocked', amount: '0', count: 0, obstacle: error.message };
  }
}

async function lockMonthEnd(work: UnitOfWork, { month }: ClosingMonth): Promise<MonthEndEntity> {
  await work.lockName('month end');
  const [found] = await work.lockAll(MonthEndEntity, { month });
  return found ?? assign(new MonthEndEntity(), { month });
}

const ACTIONS = { depreciation: 'depreciated', revaluation: 'revalued', accrual: 'accrued' } as const;

async function post(
  work: UnitOfWork,
  step: StepName,
  end: MonthEndEntity,
  { month, lines, count }: Worked,
): Promise<MonthEndStep> {
  const lock = await holdPeriodLock(work);
  assertOpen(lock, month.to, 'Reopen the month first.');
  await restate(work, lock, [sourceOfStep(step, month)], lines);
  const amount = (end[step] = effectOn(month, lines));
  await work.save(end, ACTIONS[step]);
  return { state: count > 0 ? 'done' : 'nothing', amount, count, obstacle: null };
}

interface Worked extends Workings {
  month: ClosingMonth;
}

interface WrittenDown {
  month: ClosingMonth;
  writeDowns: AssetWriteDown[];
}

async function prepareDepreciation(input: Input<Ends['depreciate']>, call: Call): Promise<WrittenDown> {
  const month = await openToPost(call, input.month);
  return { month, writeDowns: await askForWriteDowns(call, month) };
}

async function prepareRevaluation(input: Input<Ends['revalue']>, call: Call): Promise<Worked> {
  const month = await openToPost(call, input.month);
  return { month, ...(await revaluationOf(call, month)) };
}

async function prepareAccrual(input: Input<Ends['accrue']>, call: Call): Promise<Worked> {
  const month = await openToPost(call, input.month);
  return { month, ...(await accrualOf(call, await unbilledWorkThrough(call, month.to), month)) };
}

function withUnbilledLogs(unbilled: readonly UnbilledWork[]): MonthClose['unbilledContracts'] {
  return unbilled
    .map(({ contract: { id, number }, earnings }) => ({ id, number, logs: earnings.filter(({ log }) => log).length }))
    .filter(({ logs }) => logs > 0);
}

@Controller()
export class MonthEndHandlers {
  @Handles(monthEnds.get)
  async get(input: Input<Ends['get']>, call: Call): Promise<MonthClose> {
    const month = await openMonth(call, input.month ?? after(call.today, { months: -1 }).slice(0, 7));
    await call.catchUpBriefly(['period-lock']);
    const { proceeds = {} } = (await select(call.db, MonthEndEntity, { month: month.month }).getOne()) ?? {};
    const [writeDowns, unbilled] = [
      askForWriteDowns(call, month),
      unbilledWorkThrough(call, earliest(month.to, call.today)),
    ];

    // A service that is away blocks its own step, which says so.
    const [depreciation, revaluation, accrual, retired, unbilledContracts, [documents], lock] = await Promise.all([
      standingOfStep(
        call,
        'depreciation',
        month,
        writeDowns.then((all) => depreciationOf(all, proceeds, month)),
      ),
      standingOfStep(call, 'revaluation', month, revaluationOf(call, month)),
      standingOfStep(
        call,
        'accrual',
        month,
        unbilled.then((all) => accrualOf(call, all, month)),
      ),
      writeDowns.catch(() => []),
      unbilled.then(withUnbilledLogs, () => null),
      call.db.query<[OpenDocuments]>(OPEN_DOCUMENTS, [month.to]),
      readPeriodLock(call),
    ]);
    return {
      ...{ month: month.month, from: month.from, to: month.to, lockedThrough: lock.lockedThrough },
      ...documents,
      ...{ depreciation, revaluation, accrual },
      skippedMonths: await monthsSkippedBefore(call, month),
      unbilledLogs: unbilledContracts && unbilledContracts.reduce((count, { logs }) => count + logs, 0),
      unbilledContracts: unbilledContracts ?? [],
      disposals: disposalsAmong(retired, proceeds, month.books.baseCurrency),
    };
  }

  @Handles(monthEnds.depreciate, prepareDepreciation)
  async depreciate(
    { proceeds = [] }: Input<Ends['depreciate']>,
    work: UnitOfWork,
    { month, writeDowns }: WrittenDown,
  ): Promise<MonthEndStep> {
    const end = await lockMonthEnd(work, month);
    for (const [index, { assetId, amount }] of proceeds.entries()) {
      if (!writeDowns.some(({ id, retiredOn }) => id === assetId && retiredOn)) {
        throw refused('not-retired', `This asset was not retired in ${month.month}.`, `proceeds.${index}.assetId`);
      }
      end.proceeds = {
        ...end.proceeds,
        [assetId]: typedAmount(amount, month.books.baseCurrency, `proceeds.${index}.amount`),
      };
    }
    return post(work, 'depreciation', end, { month, ...depreciationOf(writeDowns, end.proceeds, month) });
  }

  @Handles(monthEnds.revalue, prepareRevaluation)
  async revalue(_input: Input<Ends['revalue']>, work: UnitOfWork, worked: Worked): Promise<MonthEndStep> {
    return post(work, 'revaluation', await lockMonthEnd(work, worked.month), worked);
  }

  @Handles(monthEnds.accrue, prepareAccrual)
  async accrue(_input: Input<Ends['accrue']>, work: UnitOfWork, worked: Worked): Promise<MonthEndStep> {
    return post(work, 'accrual', await lockMonthEnd(work, worked.month), worked);
  }
}
