import { during, pages, printedDay, type Reason } from '@fairlead/contracts';
import { after, byIssue, gapsIn, overlapOf, type Period } from '@fairlead/service-kit';
import type { VesselEntity } from '../vessels/vessel.entity';
import type { ShipCertificateEntity, ShipCertificateTypeEntity } from './ship-certificate.entity';
import { type DueSurvey, lapseOf, surveysDue } from './surveys';

function about({ id }: ShipCertificateEntity): Pick<Reason, 'area' | 'page'> {
  return { area: 'vessel', page: pages.shipCertificate(id) };
}

function lapseReason(certificate: ShipCertificateEntity, survey: DueSurvey, days: Period, today: string): Reason {
  const { title } = certificate;
  const lastDay = printedDay(survey.lastDay);
  const isAhead = survey.lastDay >= today;
  return {
    ...about(certificate),
    ...days,
    code: isAhead ? 'survey-due' : 'survey-missed',
    remedy: 'Record the survey',
    message: isAhead
      ? `${title} lapses unless its ${survey.kind} survey is held by ${lastDay}.`
      : `${title} is not valid ${during(days)}: the window for its ${survey.kind} survey closed on ${lastDay}.`,
  };
}

/** Why she is without a certificate of a series on days that none is in force, by the latest that had begun. */
function outOfTerm(
  series: ShipCertificateEntity[],
  latest: ShipCertificateEntity,
  days: Period,
  today: string,
): Reason {
  const last = series.findLast(({ issuedOn }) => issuedOn <= days.from);
  const reason = (code: string, cause: string, remedy: string): Reason => ({
    ...about(latest),
    ...days,
    code,
    remedy,
    message: `${latest.title} ${cause}, so she is without it ${during(days)}.`,
  });
  if (!last) return reason('certificate-missing', 'was issued later', 'Check its dates');
  if (last.withdrawn || !last.expiresOn) return reason('certificate-missing', 'was withdrawn', 'Replace or drop it');
  const cause = `${last.expiresOn < today ? 'expired' : 'expires'} on ${printedDay(last.expiresOn)}`;
  return reason('certificate-expired', cause, 'Renew it');
}

/** The days that no certificate of a series covers, each put down to a missed survey or to the end of a term. */
function ofSeries(
  series: ShipCertificateEntity[],
  latest: ShipCertificateEntity,
  range: Period,
  today: string,
): Reason[] {
  const lapsed = series.flatMap((certificate) =>
    certificate.inForce.flatMap((term) =>
      surveysDue(certificate).flatMap((survey) => {
        const lapse = lapseOf(survey, term);
        const days = lapse && overlapOf(lapse, range);
        return days ? lapseReason(certificate, survey, days, today) : [];
      }),
    ),
  );
  const terms = series.flatMap(({ inForce }) => inForce);
  const placed = series.filter(
    ({ id, withdrawn, stillNeeded }) =>
      !withdrawn || stillNeeded || series.some(({ renewedById }) => renewedById === id),
  );
  return [...lapsed, ...gapsIn(terms, range).map((days) => outOfTerm(placed, latest, days, today))];
}

/** `held` are all of her certificates. She is held to each series that has a current one, or lost it by a withdrawal. */
export function certificateReasons(
  vessel: VesselEntity,
  held: ShipCertificateEntity[],
  types: ShipCertificateTypeEntity[],
  range: Period,
  today: string,
): Reason[] {
  const lacking = (code: string, message: string, typeId?: string): Reason => ({
    ...range,
    code,
    area: 'vessel',
    message,
    page: pages.newShipCertificate(vessel.id, typeId),
    remedy: 'Add the certificate',
  });
  const inOrder = held.toSorted(byIssue);
  const needed = inOrder.filter(({ isCurrent, stillNeeded }) => isCurrent || stillNeeded);
  const latest = [...new Map(needed.map((certificate) => [certificate.series, certificate])).values()];
  const missing = types
    .filter(({ active, requiredOf }) => active && requiredOf.includes(vessel.type))
    .filter(({ id }) => !latest.some(({ typeId }) => typeId === id))
    .map(({ id, name }) => lacking('certificate-missing', `${name} is required, and she has none.`, id));
  if (latest.length === 0 && missing.length === 0) {
    return [lacking('no-certificates', "No ship certificate is entered, so her papers can't be checked.")];
  }
  const seriesOf = (last: ShipCertificateEntity): ShipCertificateEntity[] =>
    inOrder.filter(({ series }) => series === last.series);
  return [...missing, ...latest.flatMap((last) => ofSeries(seriesOf(last), last, range, today))];
}

/** Surveys whose last window is open at the end of the range. One that closes within it is a reason. */
export function openWindowWarnings(held: ShipCertificateEntity[], range: Period): Reason[] {
  return held
    .filter(({ isCurrent }) => isCurrent)
    .flatMap((certificate) =>
      surveysDue(certificate).flatMap(({ kind, windows, lastDay, heldOn }): Reason | [] => {
        const opensOn = windows.at(-1)?.from ?? after(lastDay, { days: 1 });
        if (heldOn || opensOn > range.to || lastDay < range.to) return [];
        const days = { from: opensOn, to: lastDay };
        const message = `${certificate.title} is due its ${kind} survey ${during(days)}.`;
        return { ...about(certificate), ...days, code: 'survey-window-open', message, remedy: 'Record the survey' };
      }),
    );
}
