import {
  assetStanding,
  type Finding,
  type Input,
  inWords,
  isLimited,
  type MissingCertificate,
  type Output,
  pages,
} from '@fairlead/contracts';
import {
  after,
  type Call,
  daysAhead,
  during,
  filter,
  gapsIn,
  Handles,
  laterOf,
  type Period,
  printedDay,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CertificateEntity } from '../certificates/certificate.entity';
import { missingCertificates } from '../certificates/certificates.queries';
import { assetsToInsure, uncovered } from '../insurance/uncovered';
import { AssetEntity, isWithin } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { isOverdue, overdueAsOf } from '../work-orders/overdue';
import { WorkOrderEntity } from '../work-orders/work-order.entity';

type OfOne = typeof assetStanding.findings;
type OfMany = typeof assetStanding.findingsOfMany;

/** The asset at the top of what is checked. With none, it is the whole register. */
type Within = string | undefined;

/** A component that only shares its vessel's gap is not named again. */
async function ofInsurance(call: Call, id: Within, range: Period): Promise<Finding[]> {
  const query = assetsToInsure(call);
  filter(query, { [isWithin('asset.id')]: id });
  const all = await uncovered(call, await query.getMany(), range);

  return all
    .filter(({ asset }) => !all.some((other) => asset.ancestorIds.includes(other.asset.id)))
    .flatMap(({ asset, gaps }) =>
      gaps.map(({ kind, ...days }): Finding => ({
        ...days,
        code: kind ? 'insurance-gap' : 'uninsured',
        message: `${asset.name} has no ${kind ? `${inWords(kind).toLowerCase()} cover` : 'insurance'} ${during(days)}.`,
        page: `${pages.insurance}?assetId=${asset.id}${kind ? '' : '&new'}`,
      })),
    );
}

async function ofCertificates(call: Call, id: Within, range: Period): Promise<Finding[]> {
  const missing = (await missingCertificates(call, id).getRawMany<MissingCertificate>()).map(
    ({ assetId, assetName, type }): Finding => ({
      ...range,
      code: 'fitness-certificate-missing',
      message: `${assetName} lacks the certificate ${type}.`,
      page: pages.newFitnessCertificate(assetId, type),
    }),
  );

  const query = call.db
    .createQueryBuilder(CertificateEntity, 'cover')
    .where('NOT (cover.withdrawn OR cover.asset_retired)');
  filter(query, { [isWithin('cover.asset_id')]: id });
  const held = await query.getMany();
  const lapsed = held
    .filter(({ renewedById }) => renewedById === null)
    .flatMap((latest) => {
      const series = held.filter(
        ({ assetId, type }) => assetId === latest.assetId && type.toLowerCase() === latest.type.toLowerCase(),
      );
      const periods = series.map(({ period }) => period);
      return gapsIn(periods, range).map((days): Finding => ({
        ...days,
        code: 'fitness-certificate-expired',
        message: `${latest.label} is not valid ${during(days)}.`,
        page: pages.fitnessCertificate(latest.id),
      }));
    });
  return [...missing, ...lapsed];
}

/** Work on a critical asset that is overdue now, or that will be by date before the range ends. */
async function ofMaintenance(call: Call, id: Within, range: Period): Promise<Finding[]> {
  const query = call.db
    .createQueryBuilder(WorkOrderEntity, 'wo')
    .innerJoin(AssetEntity, 'asset', "asset.id = wo.asset_id AND asset.active AND asset.criticality = 'critical'");
  filter(query, { [isWithin('wo.asset_id')]: id, [overdueAsOf(':value')]: range.to });

  return (await query.orderBy('wo.number').getMany()).map((order) => {
    const isNow = isOverdue(order, range.from);
    const from = isNow ? range.from : laterOf(range.from, after(order.dueOn ?? range.from, { days: 1 }));
    const when = isNow ? 'is overdue' : `is overdue from ${printedDay(from)}`;
    return {
      from,
      to: range.to,
      code: 'critical-maintenance-overdue',
      message: `${order.number}, ${order.title} on ${order.assetName}, ${when}.`,
      page: pages.workOrder(order.id),
    };
  });
}

async function findingsOf(call: Call, id: Within, range: Period): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const check of [ofInsurance, ofCertificates, ofMaintenance]) findings.push(...(await check(call, id, range)));
  return findings;
}

@Controller()
export class FindingQueries {
  @Handles(assetStanding.findings)
  async ofOne({ id, ...dates }: Input<OfOne>, call: Call): Promise<Output<OfOne>> {
    const asset = await call.get(AssetEntity, id);
    return { findings: await findingsOf(call, asset.id, daysAhead(dates, call.today, 0)) };
  }

  @Handles(assetStanding.findingsOfAll)
  async ofAll(range: Period, call: Call): Promise<Finding[]> {
    if (!isLimited(call.caller)) return findingsOf(call, undefined, range);
    const query = call.db.createQueryBuilder(AssetEntity, 'asset').where('asset.active');
    withinReach(query, call.caller, 'asset');
    const own = new Map((await query.getMany()).map(({ id, parentId }) => [id, parentId]));
    const findings: Finding[] = [];
    for (const [id, parentId] of own) {
      if (parentId === null || !own.has(parentId)) findings.push(...(await findingsOf(call, id, range)));
    }
    return findings;
  }

  @Handles(assetStanding.findingsOfMany)
  async ofMany({ ids, from, to }: Input<OfMany>, call: Call): Promise<Output<OfMany>> {
    const findings: Output<OfMany> = {};
    for (const { id } of await findNamed(call, AssetEntity, { ids })) {
      findings[id] = await findingsOf(call, id, { from, to });
    }
    return findings;
  }
}
