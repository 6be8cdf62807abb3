import {
  type FitnessCertificate,
  fitnessCertificates,
  holds,
  type Input,
  MAX_GAP_ROWS,
  type MissingCertificate,
  type Output,
  type Page,
} from '@fairlead/contracts';
import {
  type Call,
  codeAndNameAt,
  type Context,
  daysBetween,
  filter,
  FOR_EVER,
  Handles,
  mayDrop,
  paginate,
  search,
  type Select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { inView, statusOf } from '../insurance/cover';
import { AssetEntity, isWithin } from '../register/asset.entity';
import { CertificateEntity } from './certificate.entity';

type Missing = typeof fitnessCertificates.missing;

const REQUIRED = '(SELECT id, name, unnest(required_certificates) AS type FROM asset_categories)';

export function showCertificate(certificate: CertificateEntity, { caller, today }: Context): FitnessCertificate {
  const { expiresOn, withdrawn, renewedById, assetRetired } = certificate;
  const changing = ['edit', 'withdraw', ...(renewedById !== null || assetRetired ? [] : ['renew'])];
  const actions = withdrawn ? (mayDrop(certificate, caller) ? ['drop'] : []) : changing;
  return {
    ...certificate,
    status: statusOf(certificate, today),
    daysLeft: expiresOn === null ? null : daysBetween(today, expiresOn),
    actions: holds(caller, 'fitness-certificate.write') ? actions : [],
  };
}

/** Raw rows of `MissingCertificate`, on the alias `asset`. An expired certificate is held, so it is not among them. */
export function missingCertificates({ db }: Context): Select {
  return db
    .createQueryBuilder(AssetEntity, 'asset')
    .innerJoin(REQUIRED, 'required', 'required.id = asset.category_id')
    .select(`CAST(asset.id AS text) || ' ' || required.type`, 'id')
    .addSelect('asset.id', 'assetId')
    .addSelect('asset.code', 'assetCode')
    .addSelect('asset.name', 'assetName')
    .addSelect('asset.division_id', 'divisionId')
    .addSelect('required.name', 'categoryName')
    .addSelect('required.type', 'type')
    .addSelect('CAST(count(*) OVER () AS integer)', 'total')
    .where(
      `asset.active AND NOT EXISTS (SELECT FROM fitness_certificates AS held WHERE held.asset_id = asset.id
         AND NOT held.withdrawn AND held.renewed_by_id IS NULL
         AND lower(held.type) = lower(CAST(required.type AS label)))`,
    )
    .orderBy('asset.code')
    .addOrderBy('required.type')
    .limit(MAX_GAP_ROWS);
}

@Controller()
export class CertificateQueries {
  @Handles(fitnessCertificates.list)
  list(input: Input<typeof fitnessCertificates.list>, call: Call): Promise<Page<FitnessCertificate>> {
    const query = call.db
      .createQueryBuilder(CertificateEntity, 'cover')
      .innerJoin(AssetEntity, 'asset', 'asset.id = cover.asset_id');
    withinReach(query, call.caller, 'cover');
    search(query, input.q, [
      'cover.type',
      'cover.number',
      'cover.authority',
      codeAndNameAt('cover.asset_id', 'assets'),
    ]);
    filter(query, {
      'cover.asset_id = :value': input.assetId,
      [isWithin('cover.asset_id')]: input.withinId,
      'asset.active = :value': input.view === 'expiring' || input.view === 'expired' ? true : undefined,
      ...inView(input.view, { lastDay: 'cover.expires_on', isPast: 'cover.renewed_by_id IS NOT NULL' }, call.today),
    });
    return paginate(call, query, input, {
      sorts: { expiresOn: `coalesce(cover.expires_on, DATE '${FOR_EVER}')`, type: 'cover.type' },
      toRow: (certificate) => showCertificate(certificate, call),
    });
  }

  @Handles(fitnessCertificates.get)
  async get({ id }: Input<typeof fitnessCertificates.get>, call: Call): Promise<FitnessCertificate> {
    return showCertificate(await call.get(CertificateEntity, id), call);
  }

  @Handles(fitnessCertificates.missing)
  async missing({ withinId }: Input<Missing>, call: Call): Promise<Output<Missing>> {
    const query = missingCertificates(call);
    filter(query, { [isWithin('asset.id')]: withinId });
    withinReach(query, call.caller, 'asset');
    const items = await query.getRawMany<MissingCertificate & { total: number }>();
    return { items, total: items[0]?.total ?? 0 };
  }
}
