import {
  type BudgetCheck,
  type BudgetFigures,
  budgets,
  type Input,
  type Narrowing,
  NONE,
  type OrderedAmount,
  reaches,
} from '@fairlead/contracts';
import { type Figure, plain, sum, toAmount } from '@fairlead/money';
import {
  type Call,
  filter,
  Handles,
  listedRows,
  pageOfDocumentSql,
  paginateInMemory,
  type Period,
  Reports,
  type ReportSource,
  search,
  select,
  summedRows,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { earliest, lengthOf } from '../books/days';
import { monthAround } from '../books/financial-year';
import type { Chart } from '../chart/chart';
import { namesOfPlaces, narrowingsOf } from '../statements/ledger-sums';
import {
  accountsOfOrdered,
  type BudgetFact,
  budgetFacts,
  budgetLines,
  type BudgetScope,
  fleetFacts,
  openBudgetYear,
  remainingOf,
  totalOfFacts,
} from './budget-facts';
import { BudgetEntity } from './budget.entity';

const { standing, costs: rowsBehind } = budgets;

function figuresOf(facts: readonly BudgetFact[], days: Period, today: string): BudgetFigures {
  const [budget, actual] = [totalOfFacts(facts, 'budget'), totalOfFacts(facts, 'actual')];
  const passed = lengthOf({ from: days.from, to: earliest(days.to, today) });
  return {
    budget: plain(budget),
    committed: plain(totalOfFacts(facts, 'committed')),
    actual: plain(actual),
    remaining: plain(remainingOf(facts)),
    budgetPerDay: plain(budget.dividedBy(lengthOf(days))),
    actualPerDay: passed > 0 ? plain(actual.dividedBy(passed)) : '0',
  };
}

async function narrowedTo(
  call: Call,
  chart: Chart,
  asked: BudgetScope & { accountId?: string },
  hasRows: boolean,
): Promise<Narrowing[]> {
  const { assetId: vesselAssetId, divisionId, accountId } = asked;
  const places = await narrowingsOf(call, { vesselAssetId, divisionId }, hasRows);
  return [
    ...places.map((each) => (each.filter === 'vesselAssetId' ? { ...each, filter: 'assetId' } : each)),
    ...(accountId
      ? [{ filter: 'accountId', label: 'Account', name: chart.find(accountId)?.label ?? 'None that matches' }]
      : []),
  ];
}

/** An order falls under its vessel's budget, or else its division's, or else the company's. */
async function budgetFor(
  { db }: Call,
  year: number,
  { vesselAssetId, divisionId }: OrderedAmount,
): Promise<BudgetEntity | null> {
  const applies = `record.year = :year AND (record.vessel_asset_id = :vesselAssetId
    OR record.vessel_asset_id IS NULL AND (record.division_id = :divisionId OR record.division_id IS NULL))`;
  return select(db, BudgetEntity, applies, { year, vesselAssetId, divisionId })
    .orderBy('record.vessel_asset_id IS NULL')
    .addOrderBy('record.division_id IS NULL')
    .getOne();
}

@Controller()
export class BudgetReports {
  @Reports(standing)
  async standing(input: Input<typeof standing>, call: Call): Promise<ReportSource<typeof standing>> {
    const { by, accountId, q = '' } = input;
    const year = await openBudgetYear(call, input.year);
    const facts = (await (by === 'vessel' ? fleetFacts : budgetFacts)(call, year, input)).filter(
      (fact) => fact.accountId === (accountId ?? fact.accountId),
    );

    const groups = new Map<string, BudgetFact[]>();
    for (const fact of facts) {
      const key = { account: fact.accountId, month: fact.month, vessel: fact.vesselId ?? NONE }[by];
      const group = groups.get(key) ?? [];
      group.push(fact);
      groups.set(key, group);
    }
    const vessels = by === 'vessel' ? await namesOfPlaces(call, 'vessel', [...groups.keys()]) : undefined;
    const rows = [...groups]
      .map(([id, own]) => ({
        id,
        name: vessels?.get(id) ?? year.chart.find(id)?.label ?? id,
        ...figuresOf(own, by === 'month' ? monthAround(id) : year, call.today),
      }))
      .filter(
        ({ name, budget, committed, actual }) =>
          [budget, committed, actual].some(Number) && name.toLowerCase().includes(q.toLowerCase()),
      )
      .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));

    return {
      dates: { from: year.from, to: year.to },
      rows: listedRows((paging) => Promise.resolve(paginateInMemory(rows, paging))),
      summary: async () => ({
        year: year.year,
        totals: figuresOf(facts, year, call.today),
        narrowedTo: await narrowedTo(call, year.chart, input, rows.length > 0),
      }),
    };
  }

  @Reports(rowsBehind)
  async costs(input: Input<typeof rowsBehind>, call: Call): Promise<ReportSource<typeof rowsBehind>> {
    const { chart, ...year } = await openBudgetYear(call, undefined, input.to);
    const dates = { from: input.from ?? year.from, to: input.to ?? call.today };
    const lines = budgetLines(call, chart, dates, input);
    filter(lines, { 'account_id = :value': input.accountId });
    search(lines, input.q, ['document_number']);
    const rows = lines
      .clone()
      .select(['md5(concat(document_id, date, account_id)) AS id', 'date', 'sum(amount) AS amount'])
      .addSelect('min(document_number)', 'documentNumber')
      .addSelect(pageOfDocumentSql('min(document_key)'), 'page')
      .addSelect('(SELECT name FROM accounts WHERE id = account_id)', 'accountName')
      .groupBy('document_id, date, account_id')
      .having('sum(amount) <> 0');

    return {
      dates,
      rows: summedRows(call, rows),
      async summary(): ReturnType<ReportSource<typeof rowsBehind>['summary']> {
        const { amount = '0' } =
          (await lines.clone().select(sumOf('amount'), 'amount').getRawOne<{ amount: string }>()) ?? {};
        return { totals: { amount }, narrowedTo: await narrowedTo(call, chart, input, amount !== '0') };
      },
    };
  }

  /** Orders that wait for approval count too, or one order in two halves would pass where the whole would not. */
  @Handles(budgets.check)
  async check({ orderId, lines }: Input<typeof budgets.check>, call: Call): Promise<BudgetCheck> {
    const [first] = lines;
    const year = await openBudgetYear(call, undefined, first?.date);
    const budget = first && (await budgetFor(call, year.year, first));
    if (!budget) return { budgetName: null, isOver: false, lines: [] };

    const scope = budget.vesselAssetId
      ? { assetId: budget.vesselAssetId }
      : { divisionId: budget.divisionId ?? undefined };
    const facts = await budgetFacts(call, year, { ...scope, beyondReach: true }, orderId);
    const ordered = await accountsOfOrdered(call, year.chart, lines);
    const money = (figure: Figure): string => toAmount(figure, call.caller.company.baseCurrency);

    const checked = year.chart.accounts.flatMap(({ id, name }) => {
      const amount = sum(ordered.filter(({ accountId }) => accountId === id).map((line) => line.amount));
      if (amount.isZero()) return [];
      const own = facts.filter(({ accountId }) => accountId === id);
      const [remaining, waiting] = [remainingOf(own), totalOfFacts(own, 'waiting')];
      const figures = {
        budget: money(totalOfFacts(own, 'budget')),
        remaining: money(remaining),
        waiting: money(waiting),
      };
      return { id, name, ...figures, amount: money(amount), after: money(remaining.minus(waiting).minus(amount)) };
    });
    const isOver = checked.some((line) => Number(line.after) < 0);
    // Someone aboard is told that an order goes over, and not the figures of a budget that is wider than their vessel.
    const isShown = reaches(call.caller, budget.describe());
    return { budgetName: budget.describe().label, isOver, lines: isShown ? checked : [] };
  }
}
