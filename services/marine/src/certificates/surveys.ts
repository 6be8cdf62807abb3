import {
  during,
  type IntermediateWindow,
  printedDay,
  type Survey,
  type SurveyKind,
  type SurveyWindow,
} from '@fairlead/contracts';
import { after, FOR_EVER, isIn, overlapOf, type Period } from '@fairlead/service-kit';

export interface SurveyRules {
  annualSurveys: boolean;
  intermediateSurvey: boolean;
  intermediateWindow: IntermediateWindow;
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
  const { annualSurveys, intermediateSurvey, intermediateWindow, windowMonths } = surveyRules;
  const dateOf = (anniversary: number): string => after(expiresOn, { years: anniversary - TERM_YEARS });
  const spanning = (anniversary: number, last = anniversary, months = windowMonths): DueSurvey['windows'] => {
    const window = {
      anniversary,
      from: after(dateOf(anniversary), { months: -months }),
      to: after(dateOf(last), { months }),
    };
    return dateOf(last) > issuedOn ? [window] : [];
  };
  const intermediate = {
    'either-window': () => [...spanning(2), ...spanning(3)],
    'between-anniversaries': () => spanning(2, 3, 0),
    'across-both-windows': () => spanning(2, 3),
  }[intermediateWindow];

  const due = (kind: SurveyKind, windows: DueSurvey['windows']): DueSurvey[] => {
    const lastDay = windows.at(-1)?.to;
    if (!lastDay) return [];
    // An intermediate survey takes in all that an annual one does.
    const held = surveys.filter((survey) => kind === 'annual' || survey.kind === kind).map(({ date }) => date);
    const heldOn = held.sort().find((date) => date > lastDay || windows.some((window) => isIn(date, window)));
    return [{ kind, windows, lastDay, heldOn }];
  };

  return [
    ...(annualSurveys ? [1, 2, 3, 4].flatMap((anniversary) => due('annual', spanning(anniversary))) : []),
    ...(intermediateSurvey ? due('intermediate', intermediate()) : []),
  ];
}

/** Whether a survey that was held does what it was held for, and if not, how it falls short. */
export function worthOf(
  certificate: Surveyed,
  { kind, date }: Pick<Survey, 'kind' | 'date'>,
): { counts: boolean; remark: string | null } {
  const due = surveysDue(certificate).filter((survey) => kind === 'intermediate' || survey.kind === kind);
  const met = due.filter(({ windows, heldOn }) => heldOn === date || windows.some((window) => isIn(date, window)));
  const own = met.filter((survey) => survey.kind === kind);
  const missed = own.find(({ lastDay }) => lastDay < date);
  if (missed) {
    const closed = `Its window closed on ${printedDay(missed.lastDay)}`;
    return { counts: true, remark: `${closed}, so it doesn't count for the days between.` };
  }
  if (own.length > 0) return { counts: true, remark: null };
  if (met.length > 0)
    return { counts: true, remark: "It does for the annual survey, but doesn't count as the intermediate one." };

  const windows = due.filter((survey) => survey.kind === kind && !survey.heldOn).flatMap((survey) => survey.windows);
  const next = windows.find(({ from }) => from > date);
  const outlook = next ? ` The next runs ${during(next)}.` : '';
  return { counts: false, remark: `It is outside every window, so it doesn't count.${outlook}` };
}

export function termOf({ issuedOn, expiresOn }: Surveyed): Period {
  return { from: issuedOn, to: expiresOn ?? FOR_EVER };
}

/** The days for which a missed window invalidates the certificate: until a late survey restores it. */
export function lapseOf({ lastDay, heldOn }: DueSurvey, term: Period): Period | undefined {
  return overlapOf({ from: after(lastDay, { days: 1 }), to: heldOn ? after(heldOn, { days: -1 }) : term.to }, term);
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
