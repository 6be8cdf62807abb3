import type { ReportDetails, SafetyReport } from '@fairlead/contracts';
import { refused } from '../problem';

export function isSerious({ kind, serious }: Pick<SafetyReport, 'kind' | 'serious'>): boolean {
  return serious || kind === 'injury' || kind === 'pollution';
}

export function assertNamesNobody({ anonymous, injuredName }: Pick<SafetyReport, 'anonymous' | 'injuredName'>): void {
  if (anonymous && injuredName)
    throw refused('anonymous-report', 'An anonymous report names nobody. Leave this empty.', 'injuredName');
}

export const NO_INJURY = { injuredName: null, injuryOutcome: null, daysLost: null };

export const NO_DETAILS: ReportDetails = {
  ...NO_INJURY,
  location: null,
  description: null,
  immediateCause: null,
  rootCause: null,
  lesson: null,
  reason: null,
  reportedBy: null,
};
