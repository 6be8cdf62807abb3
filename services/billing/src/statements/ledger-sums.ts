import { type Caller, type DateRange, inWords, isLimited, type Narrowing, NONE } from '@fairlead/contracts';
import { type Decimal, decimal, sum } from '@fairlead/money';
import { after, type Call, filter, FOR_EVER, type Select, unlessEmpty } from '@fairlead/service-kit';
import type { PostingEntity } from '../books/posting.entity';
import type { AccountEntity } from '../chart/account.entity';
import type { Chart } from '../chart/chart';
import { CopiedAssetEntity, CopiedJobEntity } from '../costs/copies.entities';
import { WHEREABOUTS } from '../costs/cost-lines';
import { sumChangedMonths, wholeMonthsIn } from './month-sums';

const unlessAllocated = (place: string): string => `CASE WHEN posting.account <> 'costs-allocated' THEN ${place} END`;

/**
 * Whose a `posting` is in the statements, given `WHEREABOUTS.joins`. Labour, fuel and premiums are put on a vessel from
 * the account of costs allocated, which is the company's. On the same vessel it would cancel them.
 */
export const PLACES = {
  vessel: unlessAllocated(WHEREABOUTS.vessel),
  division: unlessAllocated(WHEREABOUTS.division),
  job: 'posting.job_id',
};
export type Dimension = keyof typeof PLACES;

export interface Narrowed {
  vesselAssetId?: string;
  divisionId?: string;
  jobId?: string;
}

const FILTERS = { vessel: 'vesselAssetId', division: 'divisionId', job: 'jobId' } as const;

const NAMES: Record<Dimension, string> = {
  vessel: 'SELECT id, name FROM copied_assets',
  division: 'SELECT id, name FROM copied_names',
  job: 'SELECT id, number AS name FROM copied_jobs',
};

export async function namesOfPlaces(
  { db }: Call,
  dimension: Dimension,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const found = await db.query<{ id: string; name: string }[]>(`${NAMES[dimension]} WHERE id = ANY($1)`, [
    ids.filter((id) => id !== NONE),
  ]);
  return new Map([[NONE, `No ${dimension}`], ...found.map(({ id, name }) => [id, name] as const)]);
}

/** The name of what a report is narrowed to is told only where the caller has rows of it, or may see all. */
export async function narrowingsOf(call: Call, asked: Narrowed, hasRows: boolean): Promise<Narrowing[]> {
  const narrowings: Narrowing[] = [];
  for (const [dimension, filter] of Object.entries(FILTERS)) {
    const id = asked[filter];
    if (!id) continue;
    const names =
      hasRows || !isLimited(call.caller) ? await namesOfPlaces(call, dimension as Dimension, [id]) : undefined;
    narrowings.push({ filter, label: inWords(dimension), name: names?.get(id) ?? 'None that matches' });
  }
  return narrowings;
}

/** Joins a query on `posting` to its whereabouts, and keeps it to what is asked for and to the caller's reach. */
export function keepToPlaces(query: Select, caller: Caller, asked: Narrowed): void {
  query
    .leftJoin(CopiedAssetEntity, 'asset', 'asset.id = posting.asset_id')
    .leftJoin(CopiedJobEntity, 'job', 'job.id = posting.job_id');
  filter(query, {
    [`${PLACES.division} = ANY(:value)`]: unlessEmpty(caller.divisionIds),
    // Those who are limited to vessels meet no invoice.
    [`${PLACES.vessel} = ANY(:value) AND posting.account <> 'revenue'`]: unlessEmpty(caller.vesselAssetIds),
  });
  for (const [dimension, name] of Object.entries(FILTERS)) {
    const place = PLACES[dimension as Dimension];
    if (asked[name] === NONE) query.andWhere(`${place} IS NULL`);
    else filter(query, { [`${place} = :value`]: asked[name] });
  }
}

export interface AccountSum {
  account: AccountEntity;
  /** The vessel, division or job, if one was asked for. */
  column: string;
  debit: string;
  credit: string;
}

interface Summing extends Narrowed, DateRange {
  by?: Dimension;
  resultOnly?: boolean;
}

const GRAIN = 'account, account_id, division_id, vessel_asset_id, asset_id, job_id, cost_kind';

/** Lines are summed before they are placed, so that an asset or a job is looked up once. */
const linesOf = (days: string): string => `
  SELECT ${GRAIN}, sum(greatest(amount, 0)) AS debit, sum(greatest(-amount, 0)) AS credit FROM postings
  WHERE NOT internal AND account = ANY(:roles) AND (${days}) GROUP BY ${GRAIN}`;

const LINES = linesOf('date BETWEEN :from AND :to');

/** The sums of whole months are placed already, so they name no asset and no job. */
const MONTHS_AND_LINES = `
  ${linesOf('date >= :from AND date < :first OR date > :last AND date <= :to')}
  UNION ALL
  SELECT account, account_id, division_id, vessel_asset_id, NULL, NULL, NULL, debit, credit FROM month_sums
  WHERE account = ANY(:roles) AND month BETWEEN :first AND :last`;

/** The debits and credits of each account over some days. */
export async function sumAccounts(call: Call, chart: Chart, asked: Summing): Promise<AccountSum[]> {
  const { from = '0001-01-01', to = FOR_EVER, by, resultOnly } = asked;
  const wanted = (account: AccountEntity): boolean => !resultOnly || account.isOfResult;
  const roles = ['other', ...chart.accounts.filter(wanted).flatMap((account) => account.roles)];
  const months = by === 'job' || asked.jobId ? undefined : wholeMonthsIn(from, to);
  if (months) await sumChangedMonths(call, months);
  const query = call.db
    .createQueryBuilder()
    .from(`(${months ? MONTHS_AND_LINES : LINES})`, 'posting')
    .setParameters({ roles, from, to, ...months })
    .select('posting.account', 'account')
    .addSelect('posting.account_id', 'accountId')
    .addSelect(by ? `coalesce(CAST(${PLACES[by]} AS text), '${NONE}')` : "CAST('' AS text)", 'column')
    .addSelect('sum(debit)', 'debit')
    .addSelect('sum(credit)', 'credit')
    .groupBy('1, 2, 3');
  keepToPlaces(query, call.caller, asked);

  const rows = await query.getRawMany<Omit<AccountSum, 'account'> & Pick<PostingEntity, 'account' | 'accountId'>>();
  return rows.map((row) => ({ ...row, account: chart.of(row) })).filter(({ account }) => wanted(account));
}

/** A debit is positive. */
export function balanceOf(sums: readonly AccountSum[]): Decimal {
  return sum(sums.map(({ debit, credit }) => decimal(debit).minus(credit)));
}

export function sumsBy<Key>(sums: readonly AccountSum[], keyOf: (each: AccountSum) => Key): Map<Key, AccountSum[]> {
  const groups = new Map<Key, AccountSum[]>();
  for (const each of sums) {
    const group = groups.get(keyOf(each)) ?? [];
    group.push(each);
    groups.set(keyOf(each), group);
  }
  return groups;
}

/** What stood on each account before a day. The results of earlier financial years are in retained earnings. */
export async function sumsBefore(call: Call, chart: Chart, day: string, yearFrom: string): Promise<AccountSum[]> {
  const [earlier, thisYear] = await Promise.all([
    sumAccounts(call, chart, { to: after(yearFrom, { days: -1 }) }),
    sumAccounts(call, chart, { from: yearFrom, to: after(day, { days: -1 }) }),
  ]);
  const retained = chart.ofRole('retained-earnings');
  return [...earlier.map((each) => (each.account.isOfResult ? { ...each, account: retained } : each)), ...thisYear];
}
