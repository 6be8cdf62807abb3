import type { UnitOfWork } from '@fairlead/service-kit';
import { type Ledger, type Match, matchesWhere } from '../bill-matches/matches';
import { debitAndCredit, restate, type RestatedLine } from '../books/restate';
import { sharesOfPremium } from './premium-match';
import { overMonths } from './spreading';

interface Policy extends Record<'id' | 'number' | 'insurer' | 'from' | 'to', string> {
  /** Null for one that is withdrawn, or has none. */
  premium: string | null;
  assets: { id: string; value: string | null }[];
}

/** The sum insured of a policy on the asset alone, where that stands for its value and not for a limit of liability. */
const OWN_VALUE = `
  SELECT own.sum_insured FROM copied_policies AS own
  WHERE own.asset_ids = ARRAY[covered.id] AND own.kind IN ('hull-and-machinery', 'property', 'equipment', 'motor')
    AND NOT own.withdrawn AND own.sum_insured > 0 AND own.starts_on <= policy.ends_on AND own.ends_on >= policy.starts_on
  ORDER BY own.starts_on, own.id LIMIT 1`;

/** Those that changed, and the fleet policies whose split may rest on them. */
const POLICIES = `
  SELECT id, number, insurer, starts_on AS from, ends_on AS to, CASE WHEN NOT withdrawn THEN premium END AS premium,
         ARRAY(SELECT json_build_object('id', covered.id, 'value', coalesce(insured_values ->> covered.id::text, (${OWN_VALUE})::text))
               FROM unnest(asset_ids) AS covered (id)) AS assets
  FROM copied_policies AS policy WHERE id = ANY($1) OR (cardinality(asset_ids) > 1 AND asset_ids && $2)`;

/** The insurer's bill is booked by itself, so these lines only put the cost on its assets and days. */
function linesOf(
  { id, number, insurer, premium, assets, ...period }: Policy,
  matches: readonly Match[],
  currency: string,
): RestatedLine[] {
  if (!premium) return [];
  const document = { documentId: id, documentNumber: number, documentKey: `insurance-policy/${id}` as const };
  const cover = { account: 'insurance', costKind: 'insurance', costId: id, description: 'Premium' } as const;
  const shares = sharesOfPremium(premium, assets, matches, currency);
  return assets.flatMap(({ id: assetId }, at) =>
    overMonths(shares[at] ?? '0', period, currency).flatMap(({ from: date, to: lastDay, amount }) => {
      const heading = { ...document, sourceId: id, kind: 'premium', date, partyName: insurer };
      return debitAndCredit(heading, amount, { ...cover, assetId, lastDay }, { account: 'costs-allocated' });
    }),
  );
}

/** Policies and bills take turns, so that each sees those before it. */
export function lockPolicies(work: UnitOfWork): Promise<void> {
  return work.lockName('policies');
}

/** `assetIds` are those whose insured value may have changed. */
export async function restatePremiums(
  { work, lock, currency }: Ledger,
  ids: readonly string[],
  assetIds: readonly string[] = [],
): Promise<void> {
  const policies = await work.db.query<Policy[]>(POLICIES, [ids, assetIds]);
  const matches = await matchesWhere(
    work,
    'premium',
    'record_id',
    policies.map(({ id }) => id),
  );
  for (const policy of policies) {
    const its = matches.filter(({ recordId }) => recordId === policy.id);
    await restate(work, lock, [policy.id], linesOf(policy, its, currency));
  }
}
