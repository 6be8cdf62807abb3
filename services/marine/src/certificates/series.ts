import type { ActionOf, PrintedCertificate, Survey } from '@fairlead/contracts';
import {
  assertInOrder,
  assign,
  byIssue,
  FOR_EVER,
  linkRenewals,
  refused,
  type UnitOfWork,
  withdrawFrom,
} from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { v7 as newId } from 'uuid';
import { ShipCertificateEntity, type ShipCertificateTypeEntity } from './ship-certificate.entity';
import { expiryAfterRenewal } from './surveys';

/** All the certificates of some vessels, locked, since a change to one can renew another. */
export class CertificateFile {
  private constructor(
    private readonly work: UnitOfWork,
    readonly all: ShipCertificateEntity[],
  ) {}

  static async lock(work: UnitOfWork, vesselIds: string[]): Promise<CertificateFile> {
    await work.lockEach('certificates of', vesselIds);
    const held = await work.lockAll(ShipCertificateEntity, { vesselId: Any(vesselIds) });
    return new CertificateFile(work, held);
  }

  seriesOf({ series }: ShipCertificateEntity): ShipCertificateEntity[] {
    return this.all.filter((other) => other.series === series && !other.withdrawn).sort(byIssue);
  }

  /** Takes what is printed on a certificate. An expiry that is not given follows from its type and its forerunner. */
  enter(
    certificate: ShipCertificateEntity,
    type: ShipCertificateTypeEntity,
    printed: Partial<PrintedCertificate>,
  ): void {
    const { expiresOn, neverExpires, ...rest } = printed;
    if (expiresOn && neverExpires) {
      throw refused('two-expiries', "A certificate that never expires can't have an expiry date.", 'expiresOn');
    }
    const isKept = certificate.version > 0 && expiresOn === undefined;
    const { issuedOn = certificate.issuedOn } = rest;
    const usual = (): string | null => (isKept ? certificate.expiresOn : this.usualExpiry(certificate, issuedOn, type));
    const lastDay = neverExpires ? null : (expiresOn ?? usual());
    const isGuessedLater =
      !expiresOn && certificate.version > 0 && (lastDay ?? '') > (certificate.expiresOn ?? FOR_EVER);
    if (isGuessedLater) {
      throw refused(
        'expiry-required',
        'Give the expiry date that is printed on it. A blank would make it last longer.',
        'expiresOn',
      );
    }
    assertInOrder({ from: issuedOn, to: lastDay ?? FOR_EVER }, 'expiresOn');
    assign(certificate, { ...rest, expiresOn: lastDay });
    if (!this.all.includes(certificate)) this.all.push(certificate);
  }

  async withdraw(certificate: ShipCertificateEntity, reason: string): Promise<void> {
    withdrawFrom(this.all, certificate, this.work);
    await this.work.save(assign(certificate, { reason }), 'withdrawn');
  }

  async save(action?: ActionOf<'ship-certificate'>): Promise<void> {
    for (const key of new Set(this.all.map(({ series }) => series))) {
      linkRenewals(
        this.all.filter(({ series }) => series === key),
        this.work.today,
      );
    }
    await this.work.saveAll(this.all, action);
  }

  private usualExpiry(certificate: ShipCertificateEntity, issuedOn: string, type: ShipCertificateTypeEntity): string {
    const { validityMonths, windowMonths } = type;
    if (validityMonths === null) {
      const detail = `${type.name} has no usual validity. Give its expiry date, or say that it never expires.`;
      throw refused('expiry-required', detail, 'expiresOn');
    }
    const forerunner = this.seriesOf(certificate).findLast(
      (other) => other !== certificate && other.issuedOn <= issuedOn,
    );
    return expiryAfterRenewal(forerunner?.expiresOn ?? null, issuedOn, { validityMonths, windowMonths });
  }
}

/** A survey is a fact, so it is kept whether or not it falls in a window. */
export function addSurvey(certificate: ShipCertificateEntity, survey: Omit<Survey, 'id'>, field: string): void {
  if (survey.date < certificate.issuedOn) {
    const detail = `${survey.date} is before this certificate was issued. Record it on the one before.`;
    throw refused('before-issue', detail, field);
  }
  if (certificate.surveys.some(({ kind, date }) => kind === survey.kind && date === survey.date)) return;
  certificate.surveys = [...certificate.surveys, { id: newId(), ...survey }].sort((a, b) =>
    a.date.localeCompare(b.date),
  );
}
