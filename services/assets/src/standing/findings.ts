import { type Finding, inWords, MAX_GAP_ROWS, type MissingCertificate, pages } from '@fairlead/contracts';
import {
  after,
  type Call,
  during,
  filter,
  gapsIn,
  laterOf,
  type Period,
  printedDay,
  type Select,
} from '@fairlead/service-kit';
import { CertificateEntity } from '../certificates/certificate.entity';
import { missingCertificates } from '../certificates/certificates.queries';
import { assetsToInsure, uncovered } from '../insurance/uncovered';
import { AssetEntity } from '../register/asset.entity';
import { isOverdue, overdueAsOf } from '../work-orders/overdue';
import { WorkOrderEntity } from '../work-orders/work-order.entity';

/** Narrows a query, on its alias `asset`, to the assets that are checked. */
export type Scope = (query: Select) => void;

type Found = Finding & { assetId: string };

/** A certificate of the same series as `cover` that holds through the whole range, so that the series has no gap. */
const ONE_THAT_LASTS = `
  SELECT FROM fitness_certificates AS held
  WHERE held.asset_id = cover.asset_id AND lower(held.type) = lower(cover.type) AND NOT held.withdrawn
    AND held.issued_on <= :from AND (held.expires_on IS NULL OR held.expires_on >= :to)`;

/** A component that only shares its vessel's gap is not named again. */
async function ofInsurance(call: Call, scope: Scope, range: Period, tops: string[]): Promise<Found[]> {
  const query = assetsToInsure(call);
  scope(query);
  const all = await uncovered(call, await query.getMany(), range);
  const ids = new Set(all.map(({ asset }) => asset.id));

  return all
    .filter(({ asset }) => tops.includes(asset.id) || !asset.ancestorIds.some((id) => ids.has(id)))
    .flatMap(({ asset, gaps }) =>
      gaps.map(({ kind, ...days }): Found => ({
        ...days,
        assetId: asset.id,
        code: kind ? 'insurance-gap' : 'uninsured',
        message: `${asset.name} has no ${kind ? `${inWords(kind).toLowerCase()} cover` : 'insurance'} ${during(days)}.`,
        page: `${pages.insurance}?assetId=${asset.id}${kind ? '' : '&new'}`,
      })),
    );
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
    .where(`NOT cover.withdrawn AND NOT cover.asset_retired AND NOT EXISTS (${ONE_THAT_LASTS})`, range);
  scope(query);
  const held = await query.getMany();

  return held
    .filter(({ renewedById }) => renewedById === null)
    .flatMap((latest) => {
      const series = held.filter(
        ({ assetId, type }) => assetId === latest.assetId && type.toLowerCase() === latest.type.toLowerCase(),
      );
      const periods = series.map(({ period }) => period);
      return gapsIn(periods, range).map((days): Found => ({
        ...days,
        assetId: latest.assetId,
        code: 'fitness-certificate-expired',
        message: `${latest.label} is not valid ${during(days)}.`,
        page: pages.fitnessCertificate(latest.id),
      }));
    });
}

/** Work on a critical asset that is overdue now, or that will be by date before the range ends. */
async function ofMaintenance(call: Call, scope: Scope, range: Period): Promise<Found[]> {
  const query = call.db
    .createQueryBuilder(WorkOrderEntity, 'wo')
    .innerJoin(AssetEntity, 'asset', "asset.id = wo.asset_id AND asset.active AND asset.criticality = 'critical'");
  scope(query);
  filter(query, { [overdueAsOf(':value')]: range.to });

  return (await query.orderBy('wo.number').getMany()).map((order) => {
    const isNow = isOverdue(order, range.from);
    const from = isNow ? range.from : laterOf(range.from, after(order.dueOn ?? range.from, { days: 1 }));
    const when = isNow ? 'is overdue' : `is overdue from ${printedDay(from)}`;
    return {
      from,
      to: range.to,
      assetId: order.assetId,
      code: 'critical-maintenance-overdue',
      message: `${order.number}, ${order.title} on ${order.assetName}, ${when}.`,
      page: pages.workOrder(order.id),
    };
  });
}

/** `tops` are the assets that were asked about, if any were. Each gets all that it would get alone. */
export async function findingsOf(call: Call, scope: Scope, range: Period, tops: string[] = []): Promise<Found[]> {
  return [
    ...(await ofInsurance(call, scope, range, tops)),
    ...(await ofMissingCertificates(call, scope, range, (tops.length || 1) * MAX_GAP_ROWS)),
    ...(await ofLapsedCertificates(call, scope, range)),
    ...(await ofMaintenance(call, scope, range)),
  ];
}
