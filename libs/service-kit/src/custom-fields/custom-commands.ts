import {
  customFieldsOf,
  customisedBy,
  givesCustomValues,
  type Operation,
  type SentCustomValues,
  takesCustomValues,
} from '@fairlead/contracts';
import { customChanges, refused } from '@fairlead/rules';
import type { Request } from '../bus/messages';
import type { Call } from '../work/call';
import type { CommandSteps } from '../work/run-command';
import type { UnitOfWork } from '../work/unit-of-work';
import { showCustomValues } from './custom-answers';
import { EnteredValues } from './entered-values';

const THE_NEW_ONE = 'new';

/** Stores a command's `custom` and adds it to the answer. The command's own steps are given the rest of the input. */
export function withCustomSteps(
  operation: Operation,
  { input, caller }: Request,
  stepsFor: (input: unknown) => CommandSteps<unknown>,
): CommandSteps<unknown> {
  const type = customisedBy(operation);
  if (!type || !caller || !givesCustomValues(operation)) return stepsFor(input);

  const { custom = {}, ...own } = input as { id?: string; custom?: SentCustomValues };
  const { prepare, handle } = stepsFor(own);
  const isEntered = takesCustomValues(operation) && Object.keys(custom).length > 0;
  const name = operation.creates ? THE_NEW_ONE : (own.id ?? '');

  return {
    prepare:
      prepare &&
      ((call: Call): Promise<unknown> => {
        // Preparing may make something in another service, which a refusal afterwards would leave behind.
        const enteredEarlier = !operation.creates || caller.step !== undefined;
        if (isEntered) customChanges(customFieldsOf(caller, type), {}, custom, { enteredEarlier });
        return prepare(call);
      }),
    async handle(work: UnitOfWork, prepared: unknown): Promise<unknown> {
      const waiting = new Map(isEntered ? [[name, custom]] : []);
      if (isEntered) {
        work.customValues = new EnteredValues(caller, type, waiting, ({ id, version }) => (version ? id : THE_NEW_ONE));
      }
      const output = await handle(work, prepared);
      if (waiting.size > 0)
        throw refused('no-custom-values', "This record's custom fields can't be changed.", 'custom');
      return showCustomValues(work, operation, output);
    },
  };
}
