import { type CheckedStep, isOutOfLimits } from '@fairlead/contracts';
import { refused } from '../problem';

export function hasFailed(step: CheckedStep): boolean {
  return step.result === 'failed' || isOutOfLimits(step);
}

/** Every step has an outcome, and one that asks for a reading has it, unless it did not apply. */
export function assertChecked({ checklist }: { checklist: readonly CheckedStep[] }): void {
  checklist.forEach(({ text, unit, result, reading }, index) => {
    if (!result) {
      const detail = `"${text}" is not checked. Mark it done, failed or not applicable.`;
      throw refused('checklist-open', detail, `checklist.${index}.result`);
    }
    if (unit && !reading && result !== 'not-applicable') {
      throw refused('checklist-open', `"${text}" needs its reading in ${unit}.`, `checklist.${index}.reading`);
    }
  });
}
