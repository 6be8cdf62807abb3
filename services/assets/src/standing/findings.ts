import {
  during,
  type Finding,
  inWords,
  MAX_GAP_ROWS,
  type MissingCertificate,
  pages,
  printedDay,
} from '@fairlead/contracts';
import { isOverdue } from '@fairlead/rules';
import {
  after,
  byIssue,
  type Call,
  daysInForce,
  filter,
  gapsIn,
  laterOf,
  overlapOf,
  type Period,
  type Select,
} from '@fairlead/service-kit';
import { CertificateEntity } from '../certificates/certificate.entity';
import { missingCertificates } from '../certificates/certificates.queries';
import { assetsToInsure, uncovered } from '../insurance/uncovered';
import { outageInWords, outagesFrom } from '../projects/outages';
import { AssetEntity } from '../register/asset.entity';
import { holdsCritical, isVital } from '../register/criticality';
import { AWAITS_SIGN_OFF, IS_UNFINISHED, IS_URGENT_DEFECT, overdueAsOf } from '../work-orders/conditions';
import { WorkOrderEntity } from '../work-orders/work-order.entity';

/** Narrows a query, on its alias `asset`, to the assets that are checked. */
export type Scope = (query: Select) => void;

type Found = Finding & { assetId: string };

/** A certificate of the same series as `cover` that holds through the whole range, so that the series has no gap. */
const ONE_THAT_LASTS = `
  SELECT FROM fitness_certificates AS held
  WHERE held.asset_id = cover.asset_id AND lower(held.type) = lower(cover.type) AND NOT held.withdrawn
    AND held.issued_on <= :from AND (held.expires_on IS NULL OR held.expires_on >= :to) AND held.renewed_by_id IS NULL`;

/** A gap that a component only shares with what it is part of is not named again. */
async function ofInsurance(call: Call, scope: Scope, range: Period, tops: string[]): Promise<Found[]> {
  const query = assetsToInsure(call);
  scope(query);
  const all = await uncovered(call, await query.getMany(), range);
  const gapsOf = new Map(all.map(({ asset, gaps }) => [asset.id, gaps]));

  return all.flatMap(({ asset, gaps }) => {
    const above = tops.includes(asset.id) ? [] : asset.ancestorIds.flatMap((id) => gapsOf.get(id) ?? []);
    return gaps
      .filter((gap) => gapsIn(above, gap).length > 0)
      .map(({ kind, ...days }): Found => ({
        ...days,
        assetId: asset.id,
        code: kind ? 'insurance-gap' : 'uninsured',
        message: `${asset.name} has no ${kind ? `${inWords(kind).toLowerCase()} cover` : 'insurance'} ${during(days)}.`,
        page: `${pages.insurance}?assetId=${asset.id}${kind ? '' : '&new'}`,
      }));
  });
}

async function ofMissingCertificates(call: Call, scope: Scope, range: Period, most: number): Promise<Found[]> {
  const query = missingCertificates(call).limit(most);
  scope(query);
  return (await query.getRawMany<MissingCertificate>()).map(({ assetId, assetName, type }): Found => ({
    ...range,
    assetId,
    code: 'fitness-certificate-missing',
    message: `${assetName} lacks the certificate ${type}.`,
    page: pages.newFitnessCertificate(assetId, type),
  }));
}

async function ofLapsedCertificates(call: Call, scope: Scope, range: Period): Promise<Found[]> {
  const query = call.db
    .createQueryBuilder(CertificateEntity, 'cover')
    .innerJoin(AssetEntity, 'asset', 'asset.id = cover.asset_id')
    .where(
      `(NOT cover.withdrawn OR cover.still_needed) AND NOT cover.asset_retired AND NOT EXISTS (${ONE_THAT_LASTS})`,
      range,
    );
  scope(query);
  const held = new Map<string, CertificateEntity[]>();
  for (const each of (await query.getMany()).sort(byIssue))
    held.set(each.series, [...(held.get(each.series) ?? []), each]);

  return [...held.values()].flatMap((series) => {
    const latest = series.findLast(({ withdrawn, isPast }) => withdrawn || !isPast);
    if (!latest) return [];
    const { id, assetId, label, withdrawn } = latest;
    const inForce = series.flatMap((each) => (each.withdrawn ? [] : daysInForce(each.period, each.replacedOn)));
    return gapsIn(inForce, range).map((days): Found => ({
      ...days,
      assetId,
      code: 'fitness-certificate-expired',
      message: `${label} is not valid ${during(days)}${withdrawn ? ': it was withdrawn' : ''}.`,
      page: pages.fitnessCertificate(id),
    }));
  });
}

/** The first day on which critical work stops her, and why. */
function stopBy(order: WorkOrderEntity, { from }: Period): Pick<Found, 'code' | 'from'> & { why: string } {
  if (isOverdue(order, from)) return { code: 'critical-maintenance-overdue', from, why: 'is overdue' };
  if (order.awaitsSignOff)
    return { code: 'critical-defect', from, why: 'is an urgent defect whose repair is not signed off' };
  if (order.isUrgentDefect && !order.stopDeferred) return { code: 'critical-defect', from, why: 'is an urgent defect' };
  const first = laterOf(from, after(order.dueOn ?? from, { days: 1 }));
  return { code: 'critical-maintenance-overdue', from: first, why: `is overdue from ${printedDay(first)}` };
}

/** Urgent defects, and work on a critical asset that is overdue now or will be by date before the range ends. */
async function ofMaintenance(call: Call, scope: Scope, range: Period): Promise<Found[]> {
  const query = call.db
    .createQueryBuilder(WorkOrderEntity, 'wo')
    .innerJoin(AssetEntity, 'asset', 'asset.id = wo.asset_id AND asset.active')
    .where(`(asset.criticality = 'critical' OR ${IS_URGENT_DEFECT} AND ${isVital('asset')})`);
  scope(query);
  const isUnmended = `${IS_URGENT_DEFECT} AND (${IS_UNFINISHED} AND NOT wo.stop_deferred OR ${AWAITS_SIGN_OFF})`;
  filter(query, { [`${overdueAsOf(':value')} OR ${isUnmended}`]: range.to });

  return (await query.orderBy('wo.number').getMany()).map((order) => {
    const { why, ...stop } = stopBy(order, range);
    const message = `${order.number}, ${order.title} on ${order.assetName}, ${why}.`;
    return { ...stop, to: range.to, assetId: order.assetId, message, page: pages.workOrder(order.id) };
  });
}

/** Nobody knows when it will be back, so it counts on every day. */
async function ofOutOfService(call: Call, scope: Scope, range: Period, tops: string[]): Promise<Found[]> {
  const query = call.db
    .createQueryBuilder(AssetEntity, 'asset')
    .where(`asset.status = 'out-of-service'`)
    .andWhere(
      `(asset.kind = 'vessel' OR asset.criticality = 'critical' OR asset.id = ANY(:tops) OR ${holdsCritical('asset')})`,
      { tops },
    );
  scope(query);
  return (await query.orderBy('asset.code').getMany()).map(({ id, name }) => ({
    ...range,
    assetId: id,
    code: 'out-of-service',
    message: `${name} is out of service.`,
    page: pages.asset(id),
  }));
}

async function ofProjects(call: Call, scope: Scope, range: Period): Promise<Found[]> {
  const query = outagesFrom(call, range.from);
  scope(query);
  return (await query.getMany()).flatMap((project) => {
    const out = project.daysOutOfService(call.today);
    const days = out && overlapOf(out, range);
    const { id, assetId } = project;
    return days
      ? { ...days, assetId, code: 'in-project', message: outageInWords(project, out), page: pages.project(id) }
      : [];
  });
}

/** `tops` are the assets that were asked about, if any were. Each gets all that it would get alone. */
export async function findingsOf(call: Call, scope: Scope, range: Period, tops: string[] = []): Promise<Found[]> {
  return [
    ...(await ofOutOfService(call, scope, range, tops)),
    ...(await ofProjects(call, scope, range)),
    ...(await ofInsurance(call, scope, range, tops)),
    ...(await ofMissingCertificates(call, scope, range, (tops.length || 1) * MAX_GAP_ROWS)),
    ...(await ofLapsedCertificates(call, scope, range)),
    ...(await ofMaintenance(call, scope, range)),
  ];
}
