import type { ReactElement, ReactNode } from 'react';
import { customFieldsOnForm, withCustomFields } from '../custom-fields/custom-form';
import { CustomInputs } from '../custom-fields/custom-inputs';
import { AlreadyPosted, PostedName } from './already-posted';
import { Conflicts } from './conflicts';
import { SignedInPartsContext } from './signed-in-context';

const parts = { AlreadyPosted, PostedName, Conflicts, CustomInputs, customFieldsOnForm, withCustomFields };

/** Gives forms the parts that only a record's form needs, so that signing in loads none of them. */
export function WithSignedInFormParts({ children }: { children: ReactNode }): ReactElement {
  return <SignedInPartsContext value={parts}>{children}</SignedInPartsContext>;
}
