import {
  type FitnessCertificate,
  type FitnessCertificateDraft,
  fitnessCertificateImport,
  fitnessCertificates,
  type Input,
} from '@fairlead/contracts';
import {
  assertInOrder,
  assign,
  type BatchOf,
  CodeIndex,
  conflict,
  countsOf,
  Handles,
  type ImportCounts,
  Imports,
  type Outcome,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity, assetInUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { CertificateEntity } from './certificate.entity';
import { showCertificate } from './certificates.queries';

type Update = Input<typeof fitnessCertificates.update>;
type Renewal = Input<typeof fitnessCertificates.renew>;

@Controller()
export class CertificateHandlers {
  @Handles(fitnessCertificates.create)
  async create({ assetId, ...draft }: FitnessCertificateDraft, work: UnitOfWork): Promise<FitnessCertificate> {
    await lockCertificates(work, assetId);
    const certificate = new CertificateEntity().of(await assetInUse(work, assetId));
    return saveCertificate(work, assign(certificate, { ...draft, owner: personOf(work.caller) }));
  }

  @Handles(fitnessCertificates.update)
  async update({ id, version, ...changes }: Update, work: UnitOfWork): Promise<FitnessCertificate> {
    return saveCertificate(work, assign(await lockCertificate(work, { id, version }), changes));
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
    const certificate = assign(await lockCertificate(work, input), { withdrawn: true, reason: input.reason });
    return saveCertificate(work, certificate, 'withdrawn');
  }

  @Imports(fitnessCertificateImport)
  async import(batch: BatchOf<typeof fitnessCertificateImport>, work: UnitOfWork): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const outcomes = await batch.accept(async ({ assetCode, ...printed }, number): Promise<Outcome> => {
      const { id: assetId } = assets.known(assetCode, 'asset', 'assetCode');
      const { issuedOn } = printed;
      const type = printed.type.toLowerCase();
      batch.assertFirst(number, `${assetId} ${issuedOn} ${type}`, 'issuedOn');

      const ofThatDay = await work.db.findBy(CertificateEntity, { assetId, issuedOn, withdrawn: false });
      const known = ofThatDay.find((certificate) => certificate.type.toLowerCase() === type);
      await (known ? this.update({ ...printed, id: known.id }, work) : this.create({ ...printed, assetId }, work));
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

/** Each certificate is renewed by the next of its type, in whatever order they were entered. */
async function saveCertificate(
  work: UnitOfWork,
  certificate: CertificateEntity,
  action?: string,
): Promise<FitnessCertificate> {
  const { id, assetId, period } = certificate;
  assertInOrder(period, 'expiresOn');

  const others = await work.lockAll(CertificateEntity, 'record.asset_id = :assetId AND record.id <> :id', {
    assetId,
    id,
  });
  const inOrder = [...others, certificate]
    .filter(({ withdrawn }) => !withdrawn)
    .sort((a, b) => a.issuedOn.localeCompare(b.issuedOn) || a.id.localeCompare(b.id));
  inOrder.forEach((each, at) => {
    const next = inOrder.slice(at + 1).find(({ type }) => type.toLowerCase() === each.type.toLowerCase());
    each.renewedById = next?.id ?? null;
  });

  await work.save(certificate, action);
  await work.saveAll(others);
  return showCertificate(certificate, work);
}
