import { type CustomFieldDefinition, customPath, customValueSchema } from '@fairlead/contracts';
import { customOptions } from '../../custom-fields/custom-value';
import type { AskedField } from '../asked-field';

export function askedAsCustom(field: CustomFieldDefinition): AskedField {
  const { key, label, type } = field;
  const named = { name: customPath(key), label };
  if (type === 'yes-no') return { ...named, kind: type };
  if (type === 'choice') return { ...named, kind: type, options: customOptions(field) ?? [] };
  return { ...named, kind: type === 'number' ? 'decimal' : type, schema: customValueSchema(field) };
}

/** A number or a date is filtered by a range. */
export function customFiltersOf(field: CustomFieldDefinition): AskedField[] {
  const asked = askedAsCustom(field);
  if (field.type !== 'number' && field.type !== 'date') return [asked];
  return ['from', 'to'].map((end) => ({ ...asked, name: `${asked.name}.${end}`, label: `${asked.label}, ${end}` }));
}
