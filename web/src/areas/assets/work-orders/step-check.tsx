import { isOutOfLimits } from '@fairlead/contracts';
import { choicesOf, OUTCOME } from '@fairlead/rules';
import { DecimalField, Status, useShownField } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { AnswerButtons, answerLabel, ChecklistLine } from '../../../shared/safety/answer-buttons';
import type { TypedStep } from '../schedules/job-fields';
import { limitsOf } from './checklist';

const OUTCOMES = choicesOf(OUTCOME).map((value) => ({ value, label: answerLabel(value) }));

/** One step of the checklist. */
export function StepCheck({ name }: { name: string }): ReactElement {
  const step = useWatch({ name }) as TypedStep;
  const { field, fieldState } = useController({ name: `${name}.result` });
  useShownField(field.name, 'Outcome', OUTCOMES);
  return (
    <ChecklistLine
      text={step.text}
      error={fieldState.error?.message}
      answer={<AnswerButtons question={OUTCOME} value={step.result} onChange={field.onChange} />}
    >
      {step.unit && <DecimalField name={`${name}.reading`} label={`Reading in ${step.unit}`} hint={limitsOf(step)} />}
      {isOutOfLimits(step) && (
        <div>
          <Status tone="bad">Out of limits</Status>
        </div>
      )}
    </ChecklistLine>
  );
}
