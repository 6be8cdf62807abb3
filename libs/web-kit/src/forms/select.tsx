import { NativeSelect } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Option } from './options';

interface SelectProps extends Pick<NativeSelect.RootProps, 'size' | 'w' | 'minW' | 'flex'> {
  /** For one that stands in no labelled field. */
  label?: string;
  value: string;
  options: readonly Option[];
  onChange: (value: string) => void;
}

/** A choice that takes effect at once, outside any form. */
export function Select({ label, value, options, onChange, ...look }: SelectProps): ReactElement {
  return (
    <NativeSelect.Root size="sm" {...look}>
      <NativeSelect.Field
        bg="bg.panel"
        truncate
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
