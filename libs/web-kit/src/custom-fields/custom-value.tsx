import type { CustomFieldDefinition, CustomValue } from '@fairlead/contracts';
import type { ReactNode } from 'react';
import { Day } from '../display/dates';
import { formatQuantity } from '../display/numbers';
import type { Option } from '../forms/options';

export function showCustomValue({ type }: CustomFieldDefinition, value: CustomValue | undefined): ReactNode {
  if (value === undefined) return null;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (type === 'date') return <Day date={value} />;
  return type === 'number' ? formatQuantity(value) : value;
}

/** What there is to choose from, for a field that is not typed in. */
export function customOptions({ type, choices }: CustomFieldDefinition): Option[] | undefined {
  if (type === 'choice') return choices.map((choice) => ({ value: choice, label: choice }));
  if (type !== 'yes-no') return undefined;
  return [
    { value: 'true', label: 'Yes' },
    { value: 'false', label: 'No' },
  ];
}
