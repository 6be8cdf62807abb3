import {
  customFieldsOf,
  customisedBy,
  type HasCustomValues,
  type SentCustomValues,
  takesCustomValues,
} from '@fairlead/contracts';
import { afterCustomChanges, customChanges } from '@fairlead/rules';
import type { StepDefinition } from './step-definition';

/** Has a step that creates or updates a record show its custom values meanwhile, and merge them ashore. */
export function withCustomValues(definition: StepDefinition): StepDefinition {
  const { operation, merges } = definition;
  if (!takesCustomValues(operation)) return definition;
  return {
    ...definition,
    apply({ custom: sent, ...own }, step) {
      // The answer is the row that the step has just written to the copy.
      const record = definition.apply(own, step) as HasCustomValues;
      if (!sent) return record;
      const [fields, stored] = [customFieldsOf(step.profile, customisedBy(operation)), record.custom ?? {}];
      const changes = customChanges(fields, stored, sent as SentCustomValues, { enteredEarlier: true });
      return Object.assign(record, { custom: afterCustomChanges(stored, changes) });
    },
    merges: merges && {
      ...merges,
      asInput: (record) => ({ ...merges.asInput(record), custom: (record as HasCustomValues).custom ?? {} }),
    },
  };
}
