import {
  CONDITION_OF_CLASS,
  type FitnessCertificate,
  type FitnessCertificateDraft,
  fitnessCertificateImport,
  fitnessCertificates,
  type Input,
} from '@fairlead/contracts';
import {
  assertInOrder,
  assertMayDrop,
  assign,
  type BatchOf,
  CodeIndex,
  conflict,
  countsOf,
  Handles,
  type ImportCounts,
  Imports,
  linkRenewals,
  type Outcome,
  personOf,
  refused,
  select,
  type UnitOfWork,
  withdrawFrom,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import { AssetEntity, assetInUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { CertificateEntity } from './certificate.entity';
import { showCertificate } from './certificates.queries';

type Update = Input<typeof fitnessCertificates.update>;
type Renewal = Input<typeof fitnessCertificates.renew>;

@Controller()
export class CertificateHandlers {
  @Handles(fitnessCertificates.create)
  async create(
    { assetId, neverExpires, ...draft }: FitnessCertificateDraft,
    work: UnitOfWork,
  ): Promise<FitnessCertificate> {
    await lockCertificates(work, assetId);
    const certificate = new CertificateEntity().of(await assetInUse(work, assetId));
    assign(certificate, { ...draft, owner: personOf(work.caller) });
    await assertExpiryMeant(work, certificate, neverExpires);
    return saveCertificate(work, certificate);
  }

  @Handles(fitnessCertificates.update)
  async update({ id, version, neverExpires, ...changes }: Update, work: UnitOfWork): Promise<FitnessCertificate> {
    const certificate = await lockCertificate(work, { id, version });
    const losesExpiry = certificate.expiresOn !== null && changes.expiresOn === null;
    assign(certificate, changes);
    if (neverExpires && !changes.expiresOn) certificate.expiresOn = null;
    if (neverExpires !== undefined || losesExpiry) await assertExpiryMeant(work, certificate, neverExpires ?? false);
    return saveCertificate(work, certificate);
  }

  @Handles(fitnessCertificates.renew)
  async renew({ id, version, ...draft }: Renewal, work: UnitOfWork): Promise<FitnessCertificate> {
    const { assetId, type, authority, issuedOn, renewedById, label } = await lockCertificate(work, { id, version });
    if (renewedById) throw conflict('wrong-state', `${label} has been renewed. Renew its successor.`);
    if (draft.issuedOn < issuedOn) throw refused('not-later', `Give ${issuedOn} or a later date.`, 'issuedOn');
    return this.create({ authority, ...draft, assetId, type }, work);
  }

  @Handles(fitnessCertificates.withdraw)
  async withdraw(input: Input<typeof fitnessCertificates.withdraw>, work: UnitOfWork): Promise<FitnessCertificate> {
    const certificate = assign(await lockCertificate(work, input), { reason: input.reason });
    return saveCertificate(work, certificate, 'withdrawn');
  }

  @Handles(fitnessCertificates.drop)
  async drop(input: Input<typeof fitnessCertificates.drop>, work: UnitOfWork): Promise<FitnessCertificate> {
    const { id, assetId, series } = await work.get(CertificateEntity, input.id);
    await lockCertificates(work, assetId);
    const certificate = await work.lock(CertificateEntity, input);
    assertMayDrop(certificate, certificate.label, work.caller);

    const held = await work.lockAll(CertificateEntity, { assetId });
    const dropped = held.filter((each) => each.series === series).map((each) => assign(each, { stillNeeded: false }));
    await work.saveAll(dropped, 'dropped', 'override');
    return showCertificate(await work.get(CertificateEntity, id), work);
  }

  @Imports(fitnessCertificateImport)
  async import(batch: BatchOf<typeof fitnessCertificateImport>, work: UnitOfWork): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const outcomes = await batch.accept(async ({ assetCode, ...printed }, number): Promise<Outcome> => {
      const { id: assetId } = assets.known(assetCode, 'asset', 'assetCode');
      const { issuedOn } = printed;
      const type = printed.type.toLowerCase();
      batch.assertFirst(number, `${assetId} ${issuedOn} ${type}`, 'issuedOn');

      const ofThatDay = await select(work.db, CertificateEntity, { assetId, issuedOn, withdrawn: false }).getMany();
      const known = ofThatDay.find((certificate) => certificate.type.toLowerCase() === type);
      const added = { ...printed, assetId, neverExpires: !printed.expiresOn };
      await (known ? this.update({ ...printed, id: known.id }, work) : this.create(added, work));
      return known ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }
}

function lockCertificates(work: UnitOfWork, assetId: string): Promise<void> {
  return work.lockEach('certificates of', [assetId]);
}

async function lockCertificate(work: UnitOfWork, input: { id: string; version?: number }): Promise<CertificateEntity> {
  await lockCertificates(work, (await work.get(CertificateEntity, input.id)).assetId);
  const certificate = await work.lock(CertificateEntity, input);
  if (certificate.withdrawn) throw conflict('wrong-state', `${certificate.label} is withdrawn. Add a new one.`);
  return certificate;
}

/** An expiry that was forgotten must not pass for a certificate that lasts for ever. */
async function assertExpiryMeant(
  { db }: UnitOfWork,
  certificate: CertificateEntity,
  neverExpires?: boolean,
): Promise<void> {
  const { assetId, series, expiresOn } = certificate;
  if (expiresOn && neverExpires) {
    throw refused('two-expiries', "A certificate that never expires can't have an expiry date.", 'expiresOn');
  }
  if (expiresOn ?? neverExpires) return;
  const held = await select(db, CertificateEntity, { assetId }).getMany();
  if (neverExpires === undefined && !held.some((other) => other.series === series && other.expiresOn)) return;
  throw refused('expiry-required', 'Give its last day, or say that it never expires.', 'expiresOn');
}

async function saveCertificate(
  work: UnitOfWork,
  certificate: CertificateEntity,
  action?: 'withdrawn',
): Promise<FitnessCertificate> {
  const { id, assetId, period } = certificate;
  assertInOrder(period, 'expiresOn');
  if (!action && certificate.vesselAssetId && CONDITION_OF_CLASS.test(certificate.type)) {
    const detail = 'As a certificate, it would clear the one before. Raise it as a non-conformity from class.';
    throw refused('condition-of-class', detail, 'type');
  }

  const others = await work.lockAll(CertificateEntity, { assetId, id: Not(id) });
  const all = [...others, certificate];
  if (action === 'withdrawn') withdrawFrom(all, certificate, work);
  for (const series of new Set(all.map((each) => each.series)))
    linkRenewals(
      all.filter((each) => each.series === series),
      work.today,
    );

  await work.save(certificate, action);
  await work.saveAll(others);
  return showCertificate(certificate, work);
}
