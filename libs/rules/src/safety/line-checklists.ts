import {
  type CheckedStep,
  type FormAnswer,
  NOT_APPLICABLE,
  type PermitCheck,
  type Question,
} from '@fairlead/contracts';
import { faultsIn } from './answers';

/* Work orders and permits keep their own checklists as lines. These put the lines as a form's questions and answers. */

export interface Checklist {
  questions: Question[];
  answers: FormAnswer[];
}

export const OUTCOME = {
  type: 'choice',
  choices: ['done', 'failed'],
  failing: ['failed'],
  mayNotApply: true,
  defect: true,
} satisfies Partial<Question>;

export const CONFIRMATION = { type: 'choice', choices: ['yes'], mayNotApply: true } satisfies Partial<Question>;

/** A step asks for its outcome, and with a unit or limits also for a reading. Each key is the field that holds its answer. */
export function checklistOfSteps(steps: readonly CheckedStep[]): Checklist {
  const lines = steps.flatMap(({ text, unit, low, high, result, reading }, at): [Question, FormAnswer['value']][] => [
    [{ ...OUTCOME, key: `checklist.${at}.result`, text }, result],
    [
      {
        key: `checklist.${at}.reading`,
        type: 'number',
        text,
        unit,
        low,
        high,
        defect: true,
        optional: !unit || result === NOT_APPLICABLE,
      },
      reading,
    ],
  ]);
  return { questions: lines.map(([question]) => question), answers: lines.map(([{ key }, value]) => ({ key, value })) };
}

export function checklistOfPermit(checks: readonly PermitCheck[]): Checklist {
  return {
    questions: checks.map(({ text }, at) => ({ ...CONFIRMATION, key: String(at), text })),
    answers: checks.map(({ answer }, at) => ({ key: String(at), value: answer })),
  };
}

export function firstOpenLine({ questions, answers }: Checklist): Question | undefined {
  return faultsIn(questions, answers, true)[0]?.question;
}
