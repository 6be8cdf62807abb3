import type { ShipCertificate } from '@fairlead/contracts';
import { assign, byIssue, type Context, FOR_EVER, select } from '@fairlead/service-kit';
import { limitsOf } from '../rules/marine-rules.entity';
import { ShipCertificateEntity } from './ship-certificate.entity';
import { showCertificate } from './ship-certificates.queries';

/** As an outsider asks for them: the one in force today stands beside a renewal that has yet to begin. */
export async function standingCertificates(context: Context, vesselId: string): Promise<ShipCertificate[]> {
  const { db, today } = context;
  const limits = await limitsOf(context);
  const held = await select(db, ShipCertificateEntity, { vesselId }).getMany();
  const standing = held.filter(({ withdrawn, replacedOn }) => !withdrawn && (replacedOn ?? FOR_EVER) > today);
  const begun = new Set(standing.filter(({ issuedOn }) => issuedOn <= today).map(({ series }) => series));
  return [...standing, ...held.filter(({ stillNeeded, series }) => stillNeeded && !begun.has(series))]
    .sort((a, b) => a.title.localeCompare(b.title) || byIssue(a, b))
    .map((certificate) => showCertificate(assign(certificate, { renewedById: null }), context, limits));
}

export function nextSurveyBy({ windows }: ShipCertificate): string | undefined {
  return windows.flatMap(({ surveyedOn, closesOn }) => (surveyedOn ? [] : closesOn)).sort()[0];
}
