import { Grid } from '@chakra-ui/react';
import { type CustomFieldDefinition, customPath } from '@fairlead/contracts';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { DecimalField, SelectField, TextField } from '../forms/fields';
import type { TypedCustomValues } from './custom-form';
import { customOptions } from './custom-value';

function ChoiceInput({ field, held }: { field: CustomFieldDefinition; held: string }): ReactElement {
  const [heldAtFirst] = useState(held);
  const options = useMemo(() => {
    const offered = [{ value: '', label: 'Not set' }, ...(customOptions(field) ?? [])];
    const kept = [...new Set([heldAtFirst, held])].filter((value) => !offered.some((each) => each.value === value));
    return [...offered, ...kept.map((value) => ({ value, label: `${value} (no longer offered)` }))];
  }, [field, held, heldAtFirst]);
  return <SelectField name={customPath(field.key)} label={field.label} options={options} />;
}

/** The control of one custom field, in a form that holds its value as text under `custom`. */
export function CustomInput({ field, held = '' }: { field: CustomFieldDefinition; held?: string }): ReactElement {
  const named = { name: customPath(field.key), label: field.label };
  switch (field.type) {
    case 'text':
      return <TextField {...named} />;
    case 'number':
      return <DecimalField {...named} signed />;
    case 'date':
      return <TextField {...named} type="date" />;
    default:
      return <ChoiceInput field={field} held={held} />;
  }
}

export function CustomInputs({ fields }: { fields: CustomFieldDefinition[] }): ReactNode {
  const typed = useWatch({ name: 'custom' }) as TypedCustomValues | undefined;
  return (
    <Grid templateColumns="repeat(auto-fill, minmax(min(12rem, 100%), 1fr))" gap="4">
      {fields.map((field) => {
        const held = typed?.[field.key];
        return held !== undefined && <CustomInput key={field.key} field={field} held={held} />;
      })}
    </Grid>
  );
}
