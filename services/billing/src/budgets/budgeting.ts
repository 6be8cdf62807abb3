import type { AssetReference, BudgetLineDraft, Caller, MasterReference } from '@fairlead/contracts';
import { plain, spreadOverMonths, sum, toAmount } from '@fairlead/money';
import { assertOwn, assign, clock, personOf, refused, type UnitOfWork, usable } from '@fairlead/service-kit';
import { typedAmount } from '../books/books';
import type { AccountEntity } from '../chart/account.entity';
import { BudgetEntity, BudgetLineEntity } from './budget.entity';

export type BudgetOwner = Pick<BudgetEntity, 'name' | 'vesselAssetId' | 'divisionId'>;

export function budgetOwner(
  caller: Caller,
  { asset, division }: { asset?: AssetReference | null; division?: MasterReference | null },
  field: string,
): BudgetOwner {
  if (asset && asset.kind !== 'vessel') {
    throw refused('not-a-vessel', `${asset.name} is no vessel. Choose a vessel or a division.`, field);
  }
  const owner = asset
    ? { name: asset.name, vesselAssetId: asset.id, divisionId: asset.divisionId }
    : { name: division?.name ?? 'The company', vesselAssetId: null, divisionId: division?.id ?? null };
  assertOwn(caller, owner, field);
  return owner;
}

/** Two people who set one budget take turns, so that the second finds the first one's. */
export async function lockBudgetOf(
  work: UnitOfWork,
  year: number,
  owner: BudgetOwner,
): Promise<BudgetEntity | undefined> {
  await work.lockName('budgets');
  const isIt =
    'record.year = :year AND coalesce(record.vessel_asset_id, record.division_id) IS NOT DISTINCT FROM :ownerId';
  return (await work.lockAll(BudgetEntity, isIt, { year, ownerId: owner.vesselAssetId ?? owner.divisionId }))[0];
}

/** Sets an account's line. `field` comes before the names of a refusal's fields. */
export function setBudgetLine(
  budget: BudgetEntity,
  account: AccountEntity,
  { amount: typed, months }: Omit<BudgetLineDraft, 'accountId'>,
  currency: string,
  fields: Record<'account' | 'amount', string>,
): void {
  if (account.type !== 'expense') {
    throw refused('not-an-expense', `${account.label} is no expense. A budget is for costs.`, fields.account);
  }
  let line = budget.lines.find(({ accountId }) => accountId === account.id);
  if (!line)
    budget.lines.push(
      (line = assign(new BudgetLineEntity(), { accountId: usable(account, 'account', fields.account).id })),
    );
  const amount = typedAmount(typed ?? plain(sum(months ?? [])), currency, fields.amount);
  assign(line, { amount, months: spreadOverMonths(amount, months, currency) });
}

/** Saves a new budget, or a changed one as its next revision. `isSameRevision` is for the later rows of one file. */
export async function saveBudget(
  work: UnitOfWork,
  budget: BudgetEntity,
  reason: string | null,
  { isSameRevision = false } = {},
): Promise<BudgetEntity> {
  const { caller } = work;
  budget.total = toAmount(sum(budget.lines.map(({ amount }) => amount)), caller.company.baseCurrency);
  const earlier = isSameRevision ? budget.revisions.slice(0, -1) : budget.revisions;
  budget.revision = earlier.length;
  const { revision, total } = budget;
  budget.revisions = [...earlier, { revision, total, reason, by: personOf(caller), at: clock.instant() }];
  return work.save(budget, budget.version > 0 ? 'revised' : undefined);
}

export function gistOfBudget({ lines }: BudgetEntity): string {
  return JSON.stringify(lines.map(({ accountId, months }) => [accountId, months]));
}
