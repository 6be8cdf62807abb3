import { select } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { chargesForAsset } from '../bill-matches/charges';
import { type Ledger, matchesWhere, replaceMatches } from '../bill-matches/matches';
import { type Bunkering, matchBunkers } from './bunker-match';
import { CopiedLogEntity } from './copied-log.entity';
import { type ChangedLog, lockFuel, restateFuel } from './fuel-costs';

const BUNKERINGS = `
  SELECT id, date, litres, litres * CAST(fuel ->> 'price' AS numeric) AS value
  FROM copied_logs, CAST(fuel ->> 'received' AS numeric) AS litres WHERE asset_id = $1 AND litres > 0 ORDER BY date, id`;

const ASSETS_THAT_BUNKER = `
  SELECT DISTINCT named.id FROM postings
  LEFT JOIN copied_jobs AS job ON job.id = job_id, coalesce(asset_id, job.vessel_id) AS named (id)
  WHERE cost_id = ANY($1) AND cost_kind IN ('direct', 'services') AND work_order_id IS NULL
    AND EXISTS (SELECT FROM copied_logs WHERE asset_id = named.id)`;

/** Sets all of an asset's bills against its bunkerings afresh. It answers with the logs whose fuel has another price. */
export async function matchBunkersOf(
  ledger: Ledger,
  assetId: string,
  changedCostIds: readonly string[] = [],
): Promise<ChangedLog[]> {
  const { work, currency } = ledger;
  const charges = await chargesForAsset(work, currency, assetId);
  const bunkerings = charges.length > 0 ? await work.db.query<Bunkering[]>(BUNKERINGS, [assetId]) : [];
  const matches = matchBunkers(charges, bunkerings, currency);
  const logIds = await replaceMatches(ledger, {
    kind: 'fuel',
    among: ['asset_id', [assetId]],
    matches,
    changedCostIds,
  });
  if (logIds.length === 0) return [];
  return select(work.db, CopiedLogEntity, { id: Any(logIds) }).getMany();
}

export async function matchBunkersOfCosts(ledger: Ledger, costIds: readonly string[]): Promise<void> {
  const { work, lock, currency } = ledger;
  await lockFuel(work);
  const before = (await matchesWhere(work, 'fuel', 'cost_id', costIds)).flatMap(({ assetId }) => assetId ?? []);
  const now = (await work.db.query<{ id: string }[]>(ASSETS_THAT_BUNKER, [costIds])).map(({ id }) => id);
  for (const assetId of new Set([...before, ...now])) {
    const repriced = await matchBunkersOf(ledger, assetId, costIds);
    if (repriced.length > 0) await restateFuel(work, lock, currency, repriced);
  }
}
