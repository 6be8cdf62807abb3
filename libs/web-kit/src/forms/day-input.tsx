import { Input, type InputProps } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';

interface DayInputProps extends Pick<InputProps, 'w' | 'max'> {
  /** For one that stands in no labelled field. */
  label?: string;
  value: string;
  onChange: (date: string) => void;
  /** Present where it may be empty. */
  onClear?: () => void;
}

/** A day that takes effect as it is typed, outside any form. */
export function DayInput({ label, value, onChange, onClear, ...look }: DayInputProps): ReactElement {
  // A year passes through 0002 and 0020 as it is typed, so the box runs ahead of its value until it is left.
  const [typed, setTyped] = useState<string>();

  function type(date: string): void {
    setTyped(date);
    if (date === '') onClear?.();
    else if (date >= '1900') onChange(date);
  }

  return (
    <Input
      type="date"
      w="36"
      max="9999-12-31"
      {...look}
      aria-label={label}
      value={typed ?? value}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}
