import { Input, type InputProps } from '@chakra-ui/react';
import { type ReactElement, type Ref, useId } from 'react';

export interface Suggestion {
  value: string;
  label?: string;
}

/** A box that offers the usual answers, and takes any other. */
export function SuggestingInput({
  suggestions = [],
  ...input
}: InputProps & { suggestions?: readonly Suggestion[]; ref?: Ref<HTMLInputElement> }): ReactElement {
  const listId = useId();
  const hasAny = suggestions.length > 0;
  return (
    <>
      <Input autoComplete="off" list={hasAny ? listId : undefined} {...input} />
      {hasAny && (
        <datalist id={listId}>
          {suggestions.map(({ value, label }) => (
            <option key={`${value} ${label}`} value={value} label={label} />
          ))}
        </datalist>
      )}
    </>
  );
}
