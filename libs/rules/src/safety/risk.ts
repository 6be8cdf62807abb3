import type { FilledFormRow, Hazard, Precautions, RiskAssessment, RiskStatus } from '@fairlead/contracts';
import { after } from '../calendar';
import { refused } from '../problem';

export type RiskBand = 'low' | 'medium' | 'high';

export function bandOf(risk: number): RiskBand {
  if (risk >= 15) return 'high';
  return risk >= 5 ? 'medium' : 'low';
}

export function reviewDueAfter(reviewedOn: string): string {
  return after(reviewedOn, { years: 1 });
}

type Assessed = Pick<RiskAssessment, 'hazards' | 'riskBefore' | 'riskAfter' | 'status' | 'approvedBy' | 'reason'>;

/** What follows from some hazards. One that has been sent ashore stays there, so that nobody scores their way past it. */
export function assessed(hazards: Hazard[], status: RiskStatus = 'in-force'): Assessed {
  const before = hazards.map(({ likelihood, severity }) => likelihood * severity);
  const remaining = hazards.map(({ likelihoodAfter, severityAfter }) => likelihoodAfter * severityAfter);
  const worsened = remaining.findIndex((risk, at) => risk > (before[at] ?? 0));
  if (worsened >= 0)
    throw refused(
      'risk-rises',
      "Controls can't make a risk higher than it was. Check the scores.",
      `hazards.${worsened}.likelihoodAfter`,
    );

  const [riskBefore, riskAfter] = [Math.max(...before), Math.max(...remaining)];
  const goesAshore = bandOf(riskAfter) === 'high' || status !== 'in-force';
  return {
    hazards,
    riskBefore,
    riskAfter,
    status: goesAshore ? 'awaiting-approval' : 'in-force',
    approvedBy: null,
    reason: null,
  };
}

type Assessment = Pick<RiskAssessment, 'number' | 'status' | 'reviewDueOn'>;

/** Refuses work until it has what it demands, and while a high risk of it is not approved. */
export function assertPrecautions(
  work: Precautions & { number: string },
  {
    assessments,
    filled,
    today,
  }: { assessments: readonly Assessment[]; filled: readonly Pick<FilledFormRow, 'formId' | 'status'>[]; today: string },
): void {
  const waiting = assessments.find(({ status }) => status === 'awaiting-approval' || status === 'rejected');
  if (waiting)
    throw refused(
      'risk-not-approved',
      `${waiting.number}, the risk assessment for ${work.number}, is not approved ashore.`,
    );
  if (
    work.needsRiskAssessment &&
    !assessments.some(({ status, reviewDueOn }) => status === 'in-force' && reviewDueOn >= today)
  ) {
    throw refused(
      'risk-assessment-required',
      `${work.number} needs a risk assessment that is in force. Add one on its page.`,
    );
  }
  if (work.formId && !filled.some(({ formId, status }) => formId === work.formId && status === 'finished')) {
    throw refused('checklist-open', `The form that ${work.number} asks for is not finished. Fill it in from its page.`);
  }
}
