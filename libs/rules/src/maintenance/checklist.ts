import type { CheckedStep } from '@fairlead/contracts';
import { refused } from '../problem';
import { failuresOf } from '../safety/answers';
import { checklistOfSteps, firstOpenLine } from '../safety/line-checklists';

export function hasFailed(step: CheckedStep): boolean {
  const { questions, answers } = checklistOfSteps([step]);
  return failuresOf(questions, answers).length > 0;
}

/** Every step has an outcome, and one that asks for a reading has it, unless it did not apply. */
export function assertChecked({ checklist }: { checklist: readonly CheckedStep[] }): void {
  const open = firstOpenLine(checklistOfSteps(checklist));
  if (!open) return;
  const { key, type, text, unit } = open;
  const lack =
    type === 'number'
      ? `needs its reading in ${unit ?? ''}.`
      : 'is not checked. Mark it done, failed or not applicable.';
  throw refused('checklist-open', `"${text}" ${lack}`, key);
}
