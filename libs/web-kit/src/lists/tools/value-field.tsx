import { Checkbox, Field, Input } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';
import { useRead } from '../../api/operations';
import { DayInput } from '../../forms/day-input';
import { type Choice, swapDecimalMark } from '../../forms/form-values';
import { Picker } from '../../forms/picker';
import { Select } from '../../forms/select';
import type { AskedField, Reference } from '../asked-field';

const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

interface ValueProps {
  value: string;
  /** What it says while it has no value. */
  blank: string;
  onChange: (value: string) => void;
}

interface TickBoxProps {
  label: string;
  isTicked: boolean;
  disabled?: boolean;
  onChange: (isTicked: boolean) => void;
}

export function TickBox({ label, isTicked, disabled, onChange }: TickBoxProps): ReactElement {
  return (
    <Checkbox.Root
      size="sm"
      checked={isTicked}
      disabled={disabled}
      onCheckedChange={({ checked }) => onChange(checked === true)}
    >
      <Checkbox.HiddenInput />
      <Checkbox.Control />
      <Checkbox.Label>{label}</Checkbox.Label>
    </Checkbox.Root>
  );
}

/** Asks for the value of a filter, or of a field that is set on many records. */
export function ValueField(
  props: ValueProps & { field: AskedField; fault?: string; disabled?: boolean },
): ReactElement {
  const { field, fault, disabled, ...control } = props;
  const { value, onChange } = control;
  if (field.kind === 'tick') {
    return <TickBox label={field.label} isTicked={value === 'true'} onChange={(is) => onChange(is ? 'true' : '')} />;
  }
  return (
    <Field.Root invalid={fault !== undefined} disabled={disabled} gap="1" minW="0">
      <Field.Label>{field.label}</Field.Label>
      <Control field={field} {...control} />
      {field.hint && !fault && <Field.HelperText>{field.hint}</Field.HelperText>}
      <Field.ErrorText>{fault}</Field.ErrorText>
    </Field.Root>
  );
}

function Control({ field, ...control }: ValueProps & { field: AskedField }): ReactElement {
  const { value, blank, onChange } = control;
  if (field.kind === 'record') return <RecordControl reference={field.reference} {...control} />;
  if (field.kind === 'date')
    return <DayInput w="full" value={value} onChange={onChange} onClear={() => onChange('')} />;
  if (field.kind === 'choice' || field.kind === 'yes-no') {
    const options = field.kind === 'choice' ? field.options : YES_OR_NO;
    const hasOwnBlank = options.some((option) => option.value === '');
    return (
      <Select
        value={value}
        options={hasOwnBlank ? options : [{ value: '', label: blank }, ...options]}
        onChange={onChange}
      />
    );
  }
  if (field.kind === 'decimal') {
    return <Input value={swapDecimalMark(value)} onChange={({ target }) => onChange(swapDecimalMark(target.value))} />;
  }
  const inputMode = field.kind === 'whole-number' ? 'numeric' : undefined;
  return <Input inputMode={inputMode} value={value} onChange={({ target }) => onChange(target.value)} />;
}

function RecordControl({ reference, value: id, blank, onChange }: ValueProps & { reference: Reference }): ReactElement {
  const { source, get } = reference;
  const [picked, setPicked] = useState<Choice | null>(null);
  const isPicked = picked?.id === id;
  const { currentData: stored } = useRead(get ?? source.list, get && id && !isPicked ? { id } : undefined);
  const named = stored ? source.toChoice(stored as { id: string }) : { id, label: 'One is chosen' };
  return (
    <Picker
      clearable
      source={source}
      placeholder={blank}
      value={id ? (isPicked ? picked : named) : null}
      onChange={(choice) => {
        setPicked(choice);
        onChange(choice?.id ?? '');
      }}
    />
  );
}
