import {
  type Budget,
  type BudgetLine,
  type BudgetLineDraft,
  type BudgetRow,
  budgets,
  type Caller,
  holds,
  type Input,
  monthNames,
  NONE,
  type Output,
  type Page,
} from '@fairlead/contracts';
import { type Decimal, decimal, plain, spreadOverMonths, sum, toAmount } from '@fairlead/money';
import {
  assign,
  type Call,
  conflict,
  type Context,
  filter,
  Handles,
  known,
  lookUpDivision,
  paginate,
  refused,
  search,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lookUpAsset } from '../books/look-ups';
import { keepInReach } from '../books/reach';
import { Chart } from '../chart/chart';
import { type BudgetFact, openBudgetYear, spentIn } from './budget-facts';
import { BudgetEntity } from './budget.entity';
import { type BudgetOwner, budgetOwner, gistOfBudget, lockBudgetOf, saveBudget, setBudgetLine } from './budgeting';

type Budgets = typeof budgets;

function showRow(budget: BudgetEntity, caller: Caller): BudgetRow {
  return { ...budget, assetId: budget.vesselAssetId, actions: holds(caller, 'budget.write') ? ['edit', 'remove'] : [] };
}

function namedLine(chart: Chart, line: Pick<BudgetLine, 'accountId' | 'amount' | 'months'>): BudgetLine {
  const { code = '', name = '' } = chart.find(line.accountId) ?? {};
  return { ...line, accountCode: code, accountName: name };
}

async function show(context: Context, budget: BudgetEntity): Promise<Budget> {
  const chart = await Chart.read(context);
  return { ...budget, ...showRow(budget, context.caller), lines: budget.lines.map((line) => namedLine(chart, line)) };
}

async function lookUpOwner(input: Input<Budgets['create']>, call: Call): Promise<BudgetOwner> {
  const asset = await lookUpAsset(call, input.assetId);
  const division = asset ? null : await lookUpDivision(input, call);
  return budgetOwner(call.caller, { asset, division }, asset ? 'assetId' : 'divisionId');
}

async function replaceLines(work: UnitOfWork, budget: BudgetEntity, drafts: readonly BudgetLineDraft[]): Promise<void> {
  const chart = await Chart.read(work);
  const named = new Set<string>();
  for (const [index, draft] of drafts.entries()) {
    const fields = { account: `lines.${index}.accountId`, amount: `lines.${index}.amount` };
    const account = known(chart.find(draft.accountId), 'account', fields.account);
    if (named.has(account.id))
      throw refused('repeated-account', `${account.label} has a line already.`, fields.account);
    named.add(account.id);
    setBudgetLine(budget, account, draft, work.caller.company.baseCurrency, fields);
  }
  budget.lines = budget.lines.filter(({ accountId }) => named.has(accountId));
}

@Controller()
export class BudgetHandlers {
  @Handles(budgets.list)
  list(input: Input<Budgets['list']>, call: Call): Promise<Page<BudgetRow>> {
    const query = select(call.db, BudgetEntity);
    keepInReach(query, call.caller);
    search(query, input.q, ['record.name']);
    filter(query, { 'record.year = :value': input.year, 'record.vessel_asset_id = :value': input.assetId });
    return paginate(call, query, input, {
      sorts: { year: 'record.year', name: 'record.name' },
      toRow: (budget) => showRow(budget, call.caller),
    });
  }

  @Handles(budgets.get)
  async get({ id }: Input<Budgets['get']>, call: Call): Promise<Budget> {
    return show(call, await call.get(BudgetEntity, id));
  }

  @Handles(budgets.fromActuals)
  async fromActuals(
    { year, risePercent = '0', ...scope }: Input<Budgets['fromActuals']>,
    call: Call,
  ): Promise<Output<Budgets['fromActuals']>> {
    const { baseCurrency } = call.caller.company;
    const setting = await openBudgetYear(call, year === undefined ? undefined : year - 1);
    // What is a vessel's goes in her own budget.
    const spent = await spentIn(call, setting, { ...scope, assetId: scope.assetId ?? NONE });
    const lines = setting.chart.accounts.flatMap(({ id: accountId, active }) => {
      const own = spent.filter((fact) => fact.accountId === accountId);
      const costOf = (facts: BudgetFact[]): Decimal =>
        sum(facts.flatMap(({ actual = '0', committed = '0' }) => [actual, committed]));
      const amount = toAmount(costOf(own).times(decimal(risePercent).plus(100)).dividedBy(100), baseCurrency);
      if (!active || Number(amount) <= 0) return [];
      const pattern = monthNames.map((_name, at) =>
        plain(costOf(own.filter(({ month }) => Number(month.slice(5)) === at + 1)).clamp(0, Infinity)),
      );
      return namedLine(setting.chart, { accountId, amount, months: spreadOverMonths(amount, pattern, baseCurrency) });
    });
    return { lines };
  }

  @Handles(budgets.create, lookUpOwner)
  async create({ year, lines }: Input<Budgets['create']>, work: UnitOfWork, owner: BudgetOwner): Promise<Budget> {
    if (await lockBudgetOf(work, year, owner)) {
      throw conflict('duplicate-budget', `${owner.name} has a budget for ${year}. Revise that one.`, 'year');
    }
    const budget = assign(new BudgetEntity(), { ...owner, year });
    await replaceLines(work, budget, lines);
    return show(work, await saveBudget(work, budget, null));
  }

  @Handles(budgets.revise)
  async revise({ lines, reason, ...which }: Input<Budgets['revise']>, work: UnitOfWork): Promise<Budget> {
    const budget = await work.lock(BudgetEntity, which);
    const before = gistOfBudget(budget);
    await replaceLines(work, budget, lines);
    return show(work, gistOfBudget(budget) === before ? budget : await saveBudget(work, budget, reason || null));
  }

  @Handles(budgets.remove)
  async remove(input: Input<Budgets['remove']>, work: UnitOfWork): Promise<Record<string, never>> {
    await work.remove(await work.lock(BudgetEntity, input));
    return {};
  }
}
