import type { Survey, SurveyKind, SurveyWindow } from '@fairlead/contracts';
import { after, FOR_EVER, gapsIn, isIn, overlapOf, type Period } from '@fairlead/service-kit';

export interface SurveyRules {
  annualSurveys: boolean;
  intermediateSurvey: boolean;
  windowMonths: number;
}

export interface Surveyed {
  issuedOn: string;
  expiresOn: string | null;
  surveyRules: SurveyRules;
  surveys: Pick<Survey, 'kind' | 'date'>[];
}

/** One survey that a certificate calls for. */
export interface DueSurvey {
  kind: SurveyKind;
  /** It may be held in any of these. */
  windows: (Period & { anniversary: number })[];
  lastDay: string;
  /** In a window, or after the last of them. */
  heldOn?: string;
}

const TERM_YEARS = 5;

/** The surveys of a certificate. Anniversaries are counted back from its expiry, whenever it was issued. */
export function surveysDue({ issuedOn, expiresOn, surveyRules, surveys }: Surveyed): DueSurvey[] {
  if (expiresOn === null) return [];
  const { annualSurveys, intermediateSurvey, windowMonths: months } = surveyRules;

  const due = (kind: SurveyKind, anniversaries: number[]): DueSurvey[] => {
    const windows = anniversaries.flatMap((anniversary) => {
      const date = after(expiresOn, { years: anniversary - TERM_YEARS });
      return date > issuedOn
        ? { anniversary, from: after(date, { months: -months }), to: after(date, { months }) }
        : [];
    });
    const lastDay = windows.at(-1)?.to;
    if (!lastDay) return [];
    // An intermediate survey takes in all that an annual one does.
    const held = surveys.filter((survey) => kind === 'annual' || survey.kind === kind).map(({ date }) => date);
    const heldOn = held.sort().find((date) => date > lastDay || windows.some((window) => isIn(date, window)));
    return [{ kind, windows, lastDay, heldOn }];
  };

  return [
    ...(annualSurveys ? [1, 2, 3, 4].flatMap((anniversary) => due('annual', [anniversary])) : []),
    ...(intermediateSurvey ? due('intermediate', [2, 3]) : []),
  ];
}

export function termOf({ issuedOn, expiresOn }: Surveyed): Period {
  return { from: issuedOn, to: expiresOn ?? FOR_EVER };
}

/** The days for which a missed window invalidates the certificate: until a late survey restores it. */
export function lapseOf({ lastDay, heldOn }: DueSurvey, term: Period): Period | undefined {
  return overlapOf({ from: after(lastDay, { days: 1 }), to: heldOn ? after(heldOn, { days: -1 }) : term.to }, term);
}

export function validPeriods(certificate: Surveyed): Period[] {
  const term = termOf(certificate);
  const lapses = surveysDue(certificate).flatMap((survey) => lapseOf(survey, term) ?? []);
  return gapsIn(lapses, term);
}

function stateOf({ lastDay, heldOn }: DueSurvey, window: Period, today: string): SurveyWindow['state'] {
  if (heldOn) return heldOn > lastDay ? 'late' : 'done';
  if (today > lastDay) return 'missed';
  return isIn(today, window) ? 'open' : 'ahead';
}

/** Of an intermediate survey's two windows, one that can no longer be used is left out. */
export function windowsOf(certificate: Surveyed, today: string): SurveyWindow[] {
  return surveysDue(certificate).flatMap((survey) => {
    const { kind, heldOn, lastDay } = survey;
    const usable = survey.windows.filter(({ to }) => to >= (heldOn ?? today) || to === lastDay);
    return usable.slice(0, heldOn ? 1 : undefined).map((window) => ({
      kind,
      anniversary: window.anniversary,
      opensOn: window.from,
      closesOn: window.to,
      surveyedOn: heldOn ?? null,
      state: stateOf(survey, window, today),
    }));
  });
}

/** Renewed in the window before its expiry, or late, it runs on from that expiry. Renewed earlier, from that day. */
export function expiryAfterRenewal(
  oldExpiry: string | null,
  renewedOn: string,
  { validityMonths: months, windowMonths }: { validityMonths: number; windowMonths: number },
): string {
  const afresh = after(renewedOn, { months });
  if (oldExpiry === null || renewedOn < after(oldExpiry, { months: -windowMonths })) return afresh;
  const runningOn = after(oldExpiry, { months });
  return runningOn > renewedOn ? runningOn : afresh;
}
