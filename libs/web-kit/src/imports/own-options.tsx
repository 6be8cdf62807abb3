import { Checkbox, Field, Input } from '@chakra-ui/react';
import type { ImportKind } from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { useToday } from '../api/profile';

export interface OwnOptions {
  date?: string;
  asDrafts?: boolean;
}

interface OptionsProps {
  kind: ImportKind;
  options: OwnOptions;
  disabled: boolean;
  onChange: (options: OwnOptions) => void;
}

/** The controls for what one kind of import asks besides its file. */
export function OwnOptionFields({ kind, options, disabled, onChange }: OptionsProps): ReactElement {
  const today = useToday();
  const { shape } = kind.upload.input;
  return (
    <>
      {'date' in shape && (
        <Field.Root w="48" disabled={disabled}>
          <Field.Label>Date of the count</Field.Label>
          <Input
            type="date"
            max={today}
            value={options.date ?? today}
            onChange={({ target }) => onChange({ date: target.value })}
          />
        </Field.Root>
      )}
      {'asDrafts' in shape && (
        <Checkbox.Root
          size="sm"
          disabled={disabled}
          checked={!options.asDrafts}
          onCheckedChange={({ checked }) => onChange({ asDrafts: !checked })}
        >
          <Checkbox.HiddenInput />
          <Checkbox.Control />
          <Checkbox.Label>Submit each order for approval. Otherwise they stay drafts</Checkbox.Label>
        </Checkbox.Root>
      )}
    </>
  );
}
