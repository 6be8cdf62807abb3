import { type AskedChange, wishOf } from '@fairlead/contracts';
import { conflict, type Context, personOf, type Problem, refused, type UnitOfWork } from '@fairlead/service-kit';
import { AWAITS_SIGN_OFF, IS_UNFINISHED, IS_URGENT_DEFECT } from '../work-orders/conditions';
import type { AssetEntity } from './asset.entity';
import { isVital } from './criticality';

/** What stands against one of these assets as they are stored: work that is or will be a stop, or being out of service. */
export async function stopOn({ db }: Context, assets: AssetEntity[]): Promise<string | undefined> {
  if (assets.length === 0) return undefined;
  const hasDue = `${IS_UNFINISHED} AND (wo.due_on IS NOT NULL OR wo.due_reading IS NOT NULL)`;
  const isUnmended = `${IS_URGENT_DEFECT} AND (${IS_UNFINISHED} OR ${AWAITS_SIGN_OFF})`;
  const [stop] = await db.query<{ name: string; number: string | null }[]>(
    `SELECT asset.name, NULL AS number FROM assets AS asset
     WHERE asset.id = ANY($1) AND asset.active AND asset.criticality = 'critical' AND EXISTS (
       SELECT FROM assets WHERE id = ANY(asset.ancestor_ids || asset.id) AND status = 'out-of-service'
         AND (id = asset.id OR kind <> 'vessel'))
     UNION ALL
     SELECT asset.name, wo.number FROM assets AS asset
     JOIN assets AS part ON part.active AND (part.id = asset.id OR part.ancestor_ids @> ARRAY[asset.id])
     JOIN work_orders AS wo ON wo.asset_id = part.id
     WHERE asset.id = ANY($1) AND asset.active AND (
       part.id = asset.id AND asset.criticality = 'critical' AND ${hasDue}
       OR ${isUnmended} AND ${isVital('asset')} AND (part.id = asset.id OR asset.kind <> 'vessel'))
     LIMIT 1`,
    [assets.map(({ id }) => id)],
  );
  return stop && `${stop.name} is critical, and ${stop.number ? `has ${stop.number} open` : 'is out of service'}.`;
}

export function needsApproval(stop: string): Problem {
  const rule = "To lower its criticality, or take it off its vessel, takes a reason and someone else's approval.";
  return refused('needs-approval', `${stop} ${rule}`, 'reason');
}

/** The asset stays as it is until someone else has agreed. */
export async function askToChange(
  work: UnitOfWork,
  asset: AssetEntity,
  change: Omit<AskedChange, 'askedBy'>,
): Promise<void> {
  const { pendingChange: waiting } = asset;
  if (waiting && waiting.askedBy.id !== work.caller.id) {
    throw conflict('wrong-state', `${waiting.askedBy.name}'s request to ${wishOf(waiting)} must be decided first.`);
  }
  asset.pendingChange = { ...change, askedBy: personOf(work.caller) };
  await work.save(asset, 'asked-to-change');
}
