import { createContext } from 'react';
import type { customFieldsOnForm, withCustomFields } from '../custom-fields/custom-form';
import type { CustomInputs } from '../custom-fields/custom-inputs';
import type { AlreadyPosted, PostedName } from './already-posted';
import type { Conflicts } from './conflicts';

interface SignedInParts {
  AlreadyPosted: typeof AlreadyPosted;
  PostedName: typeof PostedName;
  Conflicts: typeof Conflicts;
  CustomInputs: typeof CustomInputs;
  customFieldsOnForm: typeof customFieldsOnForm;
  withCustomFields: typeof withCustomFields;
}

export const SignedInPartsContext = createContext<SignedInParts | null>(null);
