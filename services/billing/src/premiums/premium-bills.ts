import { type Charge, chargesOnBills } from '../bill-matches/charges';
import { type Ledger, matchesWhere, replaceMatches } from '../bill-matches/matches';
import { lockPolicies, restatePremiums } from './premium-costs';
import { type Cover, matchPremiums, PREMIUM_WORDS } from './premium-match';

const MAY_BE_A_PREMIUM = `
  bill.pays_for = 'premium' OR line.description ~* $2
  OR lower(split_part(bill.party_name, ' ', 1)) IN (SELECT lower(split_part(insurer, ' ', 1)) FROM copied_policies)`;

const COVERS = `
  SELECT id, number, insurer, kind, starts_on AS from, ends_on AS to, premium, asset_ids AS "assetIds"
  FROM copied_policies WHERE NOT withdrawn AND premium > 0 AND ($1 OR asset_ids && $2)`;

function possiblePremiums({ work, currency }: Ledger, costIds?: readonly string[]): Promise<Charge[]> {
  const condition = `(CAST($3 AS uuid[]) IS NULL OR bill.cost_id = ANY($3)) AND (${MAY_BE_A_PREMIUM})`;
  return chargesOnBills(work, currency, condition, [PREMIUM_WORDS.source, costIds ?? null]);
}

async function rematch(
  ledger: Ledger,
  charges: readonly Charge[],
  costIds: readonly string[],
  changedCostIds: readonly string[],
): Promise<string[]> {
  const assetIds = charges.map(({ assetId }) => assetId);
  const covers =
    charges.length > 0
      ? await ledger.work.db.query<Cover[]>(COVERS, [assetIds.includes(null), assetIds.filter(Boolean)])
      : [];
  const matches = matchPremiums(charges, covers);
  return replaceMatches(ledger, { kind: 'premium', among: ['cost_id', costIds], matches, changedCostIds });
}

/** After policies have changed. It answers with all those that have gained or lost a bill by it. */
export async function matchPremiumsOfPolicies(ledger: Ledger, ids: readonly string[]): Promise<string[]> {
  const charges = await possiblePremiums(ledger);
  const before = await matchesWhere(ledger.work, 'premium', 'record_id', ids);
  return rematch(
    ledger,
    charges,
    [...charges, ...before].map(({ costId }) => costId),
    [],
  );
}

export async function matchPremiumsOfCosts(ledger: Ledger, costIds: readonly string[]): Promise<void> {
  await lockPolicies(ledger.work);
  const policyIds = await rematch(ledger, await possiblePremiums(ledger, costIds), costIds, costIds);
  if (policyIds.length > 0) await restatePremiums(ledger, policyIds);
}
