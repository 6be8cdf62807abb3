import { type FilledForm, type FormAnswer, type NonConformity, pages, type Question } from '@fairlead/contracts';
import {
  type AskedQuestion,
  easesAStop,
  failedTitle,
  failuresOf,
  findingFor,
  FOR_EVER,
  idOfFailure,
  NOT_RESOLVED,
  showFinding,
  UNCLOSED,
} from '@fairlead/rules';
import { keptAudits, keptFindings } from '../kept/safety.kept';
import { stopForSafety } from './safety-places';
import type { StepContext } from './step-definition';

function findingsOf({ id, subject }: FilledForm, question: Question, step: StepContext): NonConformity[] {
  const originId = subject?.type === 'safety-audit' ? subject.id : id;
  return step
    .rowsIfKept(keptFindings)
    .filter(({ origin, title }) => origin?.id === originId && title === failedTitle(question));
}

function raise(
  filled: FilledForm,
  failure: AskedQuestion,
  grade: NonConformity['grade'],
  step: StepContext,
): NonConformity {
  const { vesselId, vesselCode, vesselName, subject } = filled;
  const audit = subject?.type === 'safety-audit' ? step.find(keptAudits, subject.id) : undefined;
  const finding: Parameters<typeof showFinding>[0] = {
    ...step.newRecord,
    ...findingFor(failure, filled),
    ...NOT_RESOLVED,
    ...{ grade, vesselId, vesselCode, vesselName, detention: false, reason: null, easing: null },
    ...{ reference: null, cause: null, action: null, evidence: null, workOrderId: null, workOrderNumber: null },
    id: idOfFailure(step.doing.newId, failure.question),
    number: 'New finding',
    source: audit?.kind ?? 'form',
    origin: audit ? subject : { type: 'filled-form', id: filled.id, label: filled.number },
    raisedBy: step.doing.by,
    owner: step.doing.by,
    awaitsWorkOrder: Boolean(failure.question.defect),
  };
  return step.put(keptFindings, showFinding(finding, step.profile, step.today));
}

/** The stop is set even if the finding is there, since shore's findings may have arrived before its word on readiness. */
function fail(filled: FilledForm, failure: AskedQuestion, step: StepContext): void {
  const { question } = failure;
  if (!question.finding) return;
  const { id } =
    findingsOf(filled, question, step).find(
      ({ status, grade }) => UNCLOSED.includes(status) && grade === question.finding,
    ) ?? raise(filled, failure, question.finding, step);
  if (question.finding !== 'major') return;

  const stop = {
    code: 'major-non-conformity',
    area: 'safety',
    message: `"${question.text}" failed in ${filled.formName}, which is a major non-conformity.`,
    page: pages.nonConformity(id),
    remedy: 'Open the finding',
    from: step.today,
    to: FOR_EVER,
  } as const;
  stopForSafety(id, filled.vesselId, stop, step);
}

function takeBack(filled: FilledForm, question: Question, step: StepContext): void {
  for (const finding of findingsOf(filled, question, step)) {
    const { status, awaitsWorkOrder, workOrderId, action, cause } = finding;
    if (status !== 'open' || awaitsWorkOrder || (workOrderId ?? action ?? cause) || easesAStop(finding, null)) continue;
    const cancelled = step.changed(finding, { status: 'cancelled', reason: 'Its answer was corrected' });
    step.put(keptFindings, showFinding(cancelled, step.profile, step.today));
  }
}

/** Raises and takes back findings as shore will, so that a form that has failed never reads as all clear. */
export function followAnswers(filled: FilledForm, answersBefore: readonly FormAnswer[], step: StepContext): void {
  const [before, now] = [failuresOf(filled.questions, answersBefore), failuresOf(filled.questions, filled.answers)];
  const onlyIn = (these: AskedQuestion[], those: AskedQuestion[]): AskedQuestion[] =>
    these.filter(({ at }) => !those.some((each) => each.at === at));
  for (const { question } of onlyIn(before, now)) takeBack(filled, question, step);
  for (const failure of onlyIn(now, before)) fail(filled, failure, step);
}

/** The form's defects, with those that shore has yet to raise work for. */
export function defectsOf({ questions, answers, defects }: FilledForm): FilledForm['defects'] {
  const wanted = failuresOf(questions, answers).filter(({ question }) => question.defect && !question.finding);
  const raised = defects.filter(({ workOrderId }) => workOrderId);
  return [
    ...raised,
    ...wanted
      .filter(({ question }) => !raised.some(({ key }) => key === question.key))
      .map(({ question }) => ({
        key: question.key,
        title: failedTitle(question),
        workOrderId: null,
        workOrderNumber: null,
      })),
  ];
}
