import { type Caller, commitments, monthNames, NONE, type OrderedAmount, reaches, reachOf } from '@fairlead/contracts';
import { type Decimal, decimal, plain, sum } from '@fairlead/money';
import {
  after,
  type Call,
  factsFrom,
  filter,
  isIn,
  MONTH,
  type Period,
  type Select,
  select,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { earliest } from '../books/days';
import { financialYear, financialYearOf } from '../books/financial-year';
import { Chart } from '../chart/chart';
import { type CostPurpose, usualAccountsFor } from '../chart/usual-accounts';
import { catchUpOnCosts } from '../costs/catching-up';
import { WHEREABOUTS } from '../costs/cost-lines';
import { readSettings } from '../settings/billing-settings.entity';
import { PLACES } from '../statements/ledger-sums';
import { BudgetEntity, BudgetLineEntity } from './budget.entity';

export interface BudgetYear extends Period {
  year: number;
  chart: Chart;
}

/** A vessel, a division with its vessels, or with neither the whole company. */
export interface BudgetScope {
  assetId?: string;
  divisionId?: string;
  /** For the check of an order, which must count all of its budget, whoever raises it. */
  beyondReach?: boolean;
}

export interface BudgetFact extends Partial<Record<'budget' | 'committed' | 'actual' | 'waiting', string>> {
  accountId: string;
  month: string;
  vesselId: string | null;
}

export async function openBudgetYear(call: Call, asked: number | undefined, day = call.today): Promise<BudgetYear> {
  await catchUpOnCosts(call);
  const [chart, { yearStartMonth }] = await Promise.all([Chart.read(call), readSettings(call)]);
  const year = asked ?? financialYearOf(day, yearStartMonth);
  return { year, chart, ...financialYear(year, yearStartMonth) };
}

const IS_ORDERED_GOODS = "posting.account IN ('stock', 'price-differences') AND posting.purchase_order_id IS NOT NULL";
const usual = (role: string): string => `CAST(CAST(:usual AS jsonb) ->> ${role} AS uuid)`;
const shareThrough = (share: string): string => `round(posting.amount * goods.${share}, :places)`;

/**
 * A budget bears its expenses, and what its stores have grown by. So goods count as they come aboard, and using them
 * there adds nothing: the stock falls by as much as the cost rises. Opening stock was paid for before.
 */
const BUDGET_LINES = `
  SELECT posting.date, posting.document_id, posting.document_number, posting.document_key,
    coalesce(${shareThrough('share_to')} - ${shareThrough('share_from')}, posting.amount) AS amount,
    CASE WHEN posting.account = 'stock' OR ${IS_ORDERED_GOODS}
      THEN coalesce(goods.account_id, posting.charged_account_id, ${usual("'stock-used'")})
      ELSE coalesce(posting.account_id, ${usual('posting.account')}) END AS account_id,
    ${PLACES.division} AS division_id,
    CASE WHEN goods.purchase_order_id IS NULL THEN ${PLACES.vessel} ELSE goods.aboard_id END AS vessel_asset_id,
    CASE WHEN goods.aboard_id IS NULL THEN meant.vessel_asset_id END AS ashore_for,
    posting.account = 'stock' AND posting.kind LIKE 'stock-transfer%'
      OR posting.account = 'stock-used' AND posting.vessel_asset_id IS NULL AS is_drawn
  FROM postings AS posting ${WHEREABOUTS.joins}
  LEFT JOIN order_goods AS goods ON goods.purchase_order_id = posting.purchase_order_id AND ${IS_ORDERED_GOODS}
  LEFT JOIN copied_assets AS meant ON meant.id = goods.for_asset_id
  WHERE posting.account = ANY(:roles) AND posting.date BETWEEN :from AND :to
    AND NOT EXISTS (SELECT FROM postings AS opening WHERE opening.account = 'opening-balances' AND opening.entry_id = posting.entry_id)`;

function allBudgetLines(call: Call, chart: Chart, { from, to }: Period): Select {
  const expenses = chart.accounts.filter(({ type }) => type === 'expense');
  const roles = ['stock', 'other', ...expenses.flatMap((account) => account.roles)];
  const facts = factsFrom(call, BUDGET_LINES, { usual: JSON.stringify(chart.idsByRole), roles, from, to });
  return facts.where('account_id = ANY(:expenseIds)', { expenseIds: expenses.map(({ id }) => id) });
}

function keepToScope(query: Select, caller: Caller, { assetId, divisionId, beyondReach }: BudgetScope): Select {
  const { alias } = query;
  if (!beyondReach) withinReach(query, caller, alias);
  if (assetId === NONE) query.andWhere(`${alias}.vessel_asset_id IS NULL`);
  else filter(query, { [`${alias}.vessel_asset_id = :value`]: assetId });
  filter(query, { [`${alias}.division_id = :value`]: divisionId });
  return query;
}

export function budgetLines(call: Call, chart: Chart, period: Period, scope: BudgetScope): Select {
  return keepToScope(allBudgetLines(call, chart, period), call.caller, scope);
}

/** What is booked on days ahead, as the rest of a premium is, is committed. */
export function spentIn(call: Call, year: BudgetYear, scope: BudgetScope): Promise<BudgetFact[]> {
  return budgetLines(call, year.chart, year, scope)
    .select(['account_id AS "accountId"', `${MONTH} AS month`, 'vessel_asset_id AS "vesselId"'])
    .addSelect(sumOf('amount', 'date <= :today'), 'actual')
    .addSelect(sumOf('amount', 'date > :today'), 'committed')
    .setParameters({ today: call.today })
    .groupBy('1, 2, 3')
    .getRawMany<BudgetFact>();
}

interface GoodsMove {
  vesselId: string;
  accountId: string;
  drawn: boolean;
  amount: string;
}

/** Goods that were ordered for a vessel and delivered ashore stay committed, until she has drawn as much from ashore. */
async function waitingAshore(call: Call, year: BudgetYear, vesselIds: string[]): Promise<BudgetFact[]> {
  if (vesselIds.length === 0) return [];
  const moves = await allBudgetLines(call, year.chart, year)
    .andWhere('(ashore_for = ANY(:vesselIds) OR vessel_asset_id = ANY(:vesselIds) AND is_drawn)', { vesselIds })
    .select(['account_id AS "accountId"', 'ashore_for IS NULL AS drawn', 'sum(amount) AS amount'])
    .addSelect('coalesce(ashore_for, vessel_asset_id)', 'vesselId')
    .groupBy('date, 1, 2, 4')
    .orderBy('date, 2')
    .getRawMany<GoodsMove>();

  const month = earliest(call.today, year.to).slice(0, 7);
  return vesselIds.flatMap((vesselId) =>
    [...notDrawn(moves.filter((move) => move.vesselId === vesselId))].map(([accountId, amount]) => ({
      accountId,
      month,
      vesselId,
      committed: plain(amount.clamp(0, Infinity)),
    })),
  );
}

/** By account. What she draws is taken from its own account first, and then from any. */
function notDrawn(moves: readonly GoodsMove[]): Map<string, Decimal> {
  const waiting = new Map<string, Decimal>();
  for (const { accountId, drawn, amount } of moves) {
    if (!drawn) waiting.set(accountId, sum([waiting.get(accountId) ?? '0', amount]));
    let left = decimal(drawn ? amount : '0');
    for (const id of [accountId, ...waiting.keys()]) {
      const taken = left.clamp(0, waiting.get(id)?.clamp(0, Infinity) ?? 0);
      if (!taken.isZero()) waiting.set(id, sum([waiting.get(id) ?? '0', taken.negated()]));
      left = left.minus(taken);
    }
  }
  return waiting;
}

/** The account that each amount will be booked to. Goods go by their category alone until they are used. */
export async function accountsOfOrdered<Ordered extends OrderedAmount>(
  call: Call,
  chart: Chart,
  all: readonly Ordered[],
): Promise<(Ordered & { accountId: string })[]> {
  const purposeOf = ({ category, stocked, workOrderId }: Ordered): CostPurpose => ({
    category,
    workOrderId: stocked ? null : workOrderId,
  });
  const usualFor = await usualAccountsFor(call, all.map(purposeOf));
  return all
    .map((each) => ({
      ...each,
      accountId:
        each.accountId ?? usualFor(purposeOf(each)) ?? chart.ofRole(each.stocked ? 'stock-used' : 'expenses').id,
    }))
    .filter(({ accountId }) => chart.find(accountId)?.type === 'expense');
}

async function orderedIn(
  call: Call,
  year: BudgetYear,
  scope: BudgetScope,
  exceptOrderId?: string,
): Promise<BudgetFact[]> {
  const { assetId, divisionId, beyondReach } = scope;
  if (year.to < call.today) return [];
  const toCome = await call.ask(commitments.toCome, {
    vesselAssetId: assetId === NONE ? undefined : assetId,
    divisionId,
    exceptOrderId,
  });
  const counted = toCome.filter(
    (each) =>
      isIn(each.date, year) &&
      !(assetId === NONE && each.vesselAssetId) &&
      (beyondReach === true || reaches(call.caller, reachOf(each))),
  );
  return (await accountsOfOrdered(call, year.chart, counted)).map(
    ({ accountId, date, vesselAssetId, waiting, amount }) => ({
      accountId,
      month: date.slice(0, 7),
      vesselId: vesselAssetId,
      [waiting ? 'waiting' : 'committed']: amount,
    }),
  );
}

async function plannedIn(call: Call, { year, from }: BudgetYear, scope: BudgetScope): Promise<BudgetFact[]> {
  const lines = await keepToScope(select(call.db, BudgetEntity, { year }), call.caller, scope)
    .innerJoin(BudgetLineEntity, 'line', 'line.document_id = record.id')
    .select(['line.account_id AS "accountId"', 'record.vessel_asset_id AS "vesselId"', 'line.months AS months'])
    .getRawMany<{ accountId: string; vesselId: string | null; months: string[] }>();
  const months = monthNames.map((_name, at) => after(from, { months: at }).slice(0, 7));
  return lines.flatMap(({ months: amounts, ...line }) =>
    months.map((month) => ({ ...line, month, budget: amounts[Number(month.slice(5)) - 1] })),
  );
}

/** All that is planned, ordered and spent in a year. */
export async function budgetFacts(
  call: Call,
  year: BudgetYear,
  scope: BudgetScope,
  exceptOrderId?: string,
): Promise<BudgetFact[]> {
  const { assetId, beyondReach } = scope;
  const [planned, ordered, spent] = await Promise.all([
    plannedIn(call, year, scope),
    orderedIn(call, year, scope, exceptOrderId),
    spentIn(call, year, scope),
  ]);
  const isHers = assetId && assetId !== NONE && (beyondReach === true || planned.length > 0);
  return [...planned, ...ordered, ...spent, ...(isHers ? await waitingAshore(call, year, [assetId]) : [])];
}

/** Each vessel's facts as her own budget has them. What is no vessel's, such as Costs allocated, would only blur their total. */
export async function fleetFacts(call: Call, year: BudgetYear, scope: BudgetScope): Promise<BudgetFact[]> {
  const facts = await budgetFacts(call, year, scope);
  if (scope.assetId) return facts;
  const budgeted = new Set(facts.flatMap(({ budget, vesselId }) => (budget && vesselId) ?? []));
  return [...facts.filter(({ vesselId }) => vesselId), ...(await waitingAshore(call, year, [...budgeted]))];
}

export function totalOfFacts(
  facts: readonly BudgetFact[],
  field: 'budget' | 'committed' | 'actual' | 'waiting',
): Decimal {
  return sum(facts.flatMap((fact) => fact[field] ?? []));
}

export function remainingOf(facts: readonly BudgetFact[]): Decimal {
  return totalOfFacts(facts, 'budget').minus(totalOfFacts(facts, 'committed')).minus(totalOfFacts(facts, 'actual'));
}
