import {
  holds,
  type Input,
  insurancePolicies,
  MAX_GAP_ROWS,
  type Output,
  type Page,
  type Policy,
  type PolicyRow,
} from '@fairlead/contracts';
import {
  type Call,
  type Context,
  daysAhead,
  daysBetween,
  filter,
  Handles,
  paginate,
  search,
  withinReach,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { inView, statusOf } from './cover';
import { PolicyEntity } from './policy.entity';
import { assetsToInsure, uncovered } from './uncovered';

const DAYS_LOOKED_AHEAD = 90;

/** Another division's assets, and the claims for them, are left out. */
async function shownWith(context: Context, policies: PolicyEntity[]): Promise<(policy: PolicyEntity) => Policy> {
  const ids = policies.flatMap(({ assetIds, lines }) => [...assetIds, ...lines.map(({ assetId }) => assetId)]);
  const visible = new Map((await findNamed(context, AssetEntity, { ids })).map((asset) => [asset.id, asset]));
  const { today, caller } = context;

  return (policy) => {
    const assets = policy.assetIds.flatMap((id) => visible.get(id) ?? []);
    const mayChange = holds(caller, 'insurance.write') && !policy.withdrawn && assets.length === policy.assetIds.length;
    return {
      ...policy,
      status: statusOf(policy, today),
      daysLeft: daysBetween(today, policy.endsOn),
      assets: assets.sort((a, b) => a.name.localeCompare(b.name)),
      assetCodes: assets.map(({ code }) => code),
      insuredValues: policy.insuredValues.filter(({ assetId }) => visible.has(assetId)),
      claims: policy.lines
        .filter(({ assetId }) => visible.has(assetId))
        .map((claim) => ({ ...claim, assetName: visible.get(claim.assetId)?.name ?? '' })),
      actions: mayChange ? ['edit', 'claim', 'withdraw', ...(policy.renewedById ? [] : ['renew'])] : [],
    };
  };
}

export async function showPolicy(context: Context, policy: PolicyEntity): Promise<Policy> {
  return (await shownWith(context, [policy]))(policy);
}

@Controller()
export class PolicyQueries {
  @Handles(insurancePolicies.list)
  async list(input: Input<typeof insurancePolicies.list>, call: Call): Promise<Page<PolicyRow>> {
    const query = call.db.createQueryBuilder(PolicyEntity, 'cover');
    withinSharedReach(query, call.caller, 'cover.division_ids', 'cover.vessel_asset_ids');
    search(query, input.q, ['cover.number', 'cover.insurer']);
    filter(query, {
      'cover.asset_ids && (SELECT ancestor_ids || id FROM assets WHERE id = :value)': input.assetId,
      'cover.kind = :value': input.kind,
      ...inView(input.view, { lastDay: 'cover.ends_on', isPast: 'cover.carried_on IS TRUE' }, call.today),
    });
    const page = await paginate(call, query, input, {
      sorts: { endsOn: 'cover.ends_on', insurer: 'cover.insurer', number: 'cover.number' },
      toRow: (policy) => policy,
    });
    return { ...page, items: page.items.map(await shownWith(call, page.items)) };
  }

  @Handles(insurancePolicies.get)
  async get({ id }: Input<typeof insurancePolicies.get>, call: Call): Promise<Policy> {
    return showPolicy(call, await call.get(PolicyEntity, id));
  }

  @Handles(insurancePolicies.gaps)
  async gaps(dates: Input<typeof insurancePolicies.gaps>, call: Call): Promise<Output<typeof insurancePolicies.gaps>> {
    const range = daysAhead(dates, call.today, DAYS_LOOKED_AHEAD);
    const query = assetsToInsure(call);
    withinReach(query, call.caller, 'asset');

    const items = (await uncovered(call, await query.getMany(), range)).map(({ asset, gaps }) => ({
      ...asset,
      gaps,
      uninsured: gaps.some(({ from, kind }) => kind === null && from === range.from),
    }));
    items.sort((a, b) => Number(b.uninsured) - Number(a.uninsured));
    return { items: items.slice(0, MAX_GAP_ROWS), total: items.length };
  }
}
