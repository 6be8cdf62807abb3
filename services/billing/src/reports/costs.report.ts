import { type Caller, costs, holds, type Input, type Narrowing, NONE, type Permission } from '@fairlead/contracts';
import {
  type Call,
  filter,
  Reports,
  type ReportSource,
  search,
  type Select,
  summedRows,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';
import { COST_LINES, costFactsInReach, IS_WITHIN, UNPRICED_BURNS } from '../costs/cost-lines';
import { asCostRows } from '../costs/cost-rows';

type Asked = Input<typeof costs.rows>;

/** Whoever may see a sum may see its rows. */
const SEEN_WITH: Partial<Record<Permission, string>> = {
  'finance.read': 'true',
  'asset.read': "heading = 'maintenance'",
  'job-log.read': "heading = 'fuel'",
  'insurance.read': "heading = 'insurance'",
  'vendor-bill.read': "heading = 'bills'",
  'invoice.read': 'job_id IS NOT NULL',
};

/** Each filter's column, its label, and where its name is. */
const DIMENSIONS = {
  divisionId: ['division_id', 'Division', '(SELECT name FROM copied_names WHERE id = division_id)'],
  vesselAssetId: ['vessel_asset_id', 'Vessel', 'vessel_name'],
  assetId: ['asset_id', 'Asset', 'asset_name'],
  workOrderId: ['work_order_id', 'Work order', 'work_order_number'],
  jobId: ['job_id', 'Job', 'job_number'],
  contractId: ['contract_id', 'Contract', '(SELECT number FROM contracts WHERE id = fact.contract_id)'],
  vendorId: ['vendor_id', 'Vendor', 'vendor_name'],
} as const;
type Dimension = keyof typeof DIMENSIONS;

/** The burns with no price as if they were cost lines, so that the same filters find them. */
const UNPRICED = `
  SELECT burn.division_id, burn.vessel_asset_id, burn.asset_id, share.*, 'fuel' AS kind, 'fuel' AS heading, job.contract_id,
         CAST(NULL AS uuid) AS work_order_id, CAST(NULL AS uuid) AS vendor_id
  FROM (${UNPRICED_BURNS}) AS burn
  CROSS JOIN LATERAL (
    SELECT "jobId" AS job_id, litres FROM jsonb_to_recordset(shares) AS share ("jobId" uuid, litres numeric)
    UNION ALL
    SELECT NULL, burn.litres - coalesce(sum(share.litres), 0) FROM jsonb_to_recordset(shares) AS share (litres numeric)
  ) AS share
  LEFT JOIN copied_jobs AS job ON job.id = share.job_id`;

function dimensionsIn(asked: Asked): Dimension[] {
  return (Object.keys(DIMENSIONS) as Dimension[]).filter((name) => asked[name]);
}

function narrowed(facts: Select, asked: Asked, caller: Caller): Select {
  const seen = Object.entries(SEEN_WITH).filter(([permission]) => holds(caller, permission as Permission));
  facts.andWhere(`(${seen.map(([, condition]) => condition).join(' OR ')})`);
  filter(facts, { 'kind = :value': asked.kind, 'heading = :value': asked.heading, [IS_WITHIN]: asked.withinId });
  if (asked.servicesOnly) facts.andWhere("kind NOT IN ('parts', 'fuel')");
  for (const name of dimensionsIn(asked)) {
    const [column] = DIMENSIONS[name];
    if (asked[name] === NONE) facts.andWhere(`${column} IS NULL`);
    else filter(facts, { [`${column} = :value`]: asked[name] });
  }
  return facts;
}

@Controller()
export class CostsReport {
  @Reports(costs.rows)
  async rows(asked: Asked, call: Call): Promise<ReportSource<typeof costs.rows>> {
    await catchUpOnCosts(call);
    const lines = narrowed(costFactsInReach(call, COST_LINES, asked), asked, call.caller);
    search(lines, asked.q, ['document_number', 'description', 'asset_name', 'work_order_number', 'job_number']);
    const unpriced = narrowed(costFactsInReach(call, UNPRICED, asked), asked, call.caller);

    const named = dimensionsIn(asked);
    const sums = lines
      .clone()
      .select([`${sumOf('amount')} AS amount`, ...named.map((name) => `min(${DIMENSIONS[name][2]}) AS "${name}"`)]);
    if (asked.withinId) sums.addSelect('min((SELECT name FROM copied_assets WHERE id = :withinId))', 'withinId');
    sums.setParameters({ withinId: asked.withinId ?? null });

    return {
      rows: summedRows(call, asCostRows(lines, call.caller)),
      async summary(): ReturnType<ReportSource<typeof costs.rows>['summary']> {
        const { amount = '0', ...names } = (await sums.getRawOne<Record<string, string | undefined>>()) ?? {};
        const left = await unpriced.select(sumOf('round(litres, 3)'), 'litres').getRawOne<{ litres: string }>();
        const narrowing = (filter: Dimension | 'withinId', label: string): Narrowing => ({
          filter,
          label,
          name: asked[filter] === NONE ? 'None' : (names[filter] ?? 'None that matches'),
        });
        return {
          totals: { amount },
          unpricedLitres: left?.litres ?? '0',
          narrowedTo: [
            ...named.map((name) => narrowing(name, DIMENSIONS[name][1])),
            ...(asked.withinId ? [narrowing('withinId', 'Asset and its parts')] : []),
          ],
        };
      },
    };
  }
}
