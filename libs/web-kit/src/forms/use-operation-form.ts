import type { Operation, ProblemDocument } from '@fairlead/contracts';
import { use, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { type FieldValues, useForm, type UseFormReturn } from 'react-hook-form';
import { ProfileContext } from '../api/profile';
import { CONTROLLER, FormController } from './form-controller';
import type { AnyOptions } from './form-model';
import type { FormOptions } from './form-options';
import { SignedInPartsContext } from './signed-in-context';

export interface OperationForm {
  fields: UseFormReturn;
  /** The last refusal, until the next press. */
  problem?: ProblemDocument;
  /** Leaving now would lose something. A page that reads this is drawn again, whole, whenever it changes. */
  readonly hasUnsaved: boolean;
  /** A try of this form whose answer was lost has turned out to be posted. */
  wasPosted: boolean;
  [CONTROLLER]: FormController;
}

/**
 * A form that checks itself with its operation's contract, sends it once, and puts the server's errors on their fields.
 * What a colleague changes meanwhile is merged with what the user typed.
 */
export function useOperationForm<Op extends Operation, Values extends FieldValues, Other extends Operation = Operation>(
  options: FormOptions<Op, Values, Other>,
): OperationForm {
  const [own, profile] = [options as AnyOptions, use(ProfileContext)];
  const latest = use(SignedInPartsContext)?.withCustomFields(own, profile) ?? own;
  const [controller] = useState(() => new FormController(latest));
  const fields = useForm({ formControl: controller.model.fields.formControl });
  const { problem, posted } = useSyncExternalStore(controller.store.subscribe, () => controller.store.state);
  useLayoutEffect(() => controller.follow(latest));
  useEffect(() => controller.open(), [controller]);

  return {
    fields,
    problem,
    get hasUnsaved() {
      return fields.formState.isDirty && controller.keepsNothing;
    },
    wasPosted: posted !== undefined,
    [CONTROLLER]: controller,
  };
}
