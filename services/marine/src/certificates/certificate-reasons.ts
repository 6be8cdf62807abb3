import { pages, type Reason } from '@fairlead/contracts';
import { after, during, gapsIn, overlapOf, type Period, printedDay } from '@fairlead/service-kit';
import type { VesselEntity } from '../vessels/vessel.entity';
import type { ShipCertificateEntity, ShipCertificateTypeEntity } from './ship-certificate.entity';
import { type DueSurvey, lapseOf, surveysDue, termOf, validPeriods } from './surveys';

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

/** The days that no certificate of a series covers, each put down to a missed survey or to the end of a term. */
function ofSeries(
  series: ShipCertificateEntity[],
  latest: ShipCertificateEntity,
  range: Period,
  today: string,
): Reason[] {
  const uncovered = gapsIn(series.flatMap(validPeriods), range);
  const lapsed = series.flatMap((certificate) =>
    surveysDue(certificate).flatMap((survey) => {
      const lapse = lapseOf(survey, termOf(certificate));
      const days = uncovered.flatMap((gap) => (lapse && overlapOf(gap, lapse)) ?? []);
      return days.map((each) => lapseReason(certificate, survey, each, today));
    }),
  );
  const outOfTerm = gapsIn(series.map(termOf), range).map((days): Reason => {
    const ended = series.flatMap(({ expiresOn }) => (expiresOn && expiresOn < days.from ? expiresOn : [])).sort();
    const lastDay = ended.at(-1);
    const cause = lastDay ? `${lastDay < today ? 'expired' : 'expires'} on ${printedDay(lastDay)}` : 'was issued later';
    return {
      ...about(latest),
      ...days,
      code: lastDay ? 'certificate-expired' : 'certificate-missing',
      remedy: lastDay ? 'Renew it' : 'Check its dates',
      message: `${latest.title} ${cause}, so she is without it ${during(days)}.`,
    };
  });
  return [...lapsed, ...outOfTerm];
}

/** `held` are her certificates, less the withdrawn ones. */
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
  const missing = types
    .filter(({ active, requiredOf }) => active && requiredOf.includes(vessel.type))
    .filter(({ id }) => !held.some(({ typeId }) => typeId === id))
    .map(({ id, name }) => lacking('certificate-missing', `${name} is required, and she has none.`, id));
  if (held.length === 0 && missing.length === 0) {
    return [lacking('no-certificates', "No ship certificate is entered, so her papers can't be checked.")];
  }
  const current = held.filter(({ isCurrent }) => isCurrent);
  const seriesOf = (latest: ShipCertificateEntity): ShipCertificateEntity[] =>
    held.filter(({ series }) => series === latest.series);
  return [...missing, ...current.flatMap((latest) => ofSeries(seriesOf(latest), latest, range, today))];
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
