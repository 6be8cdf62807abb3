import {
  type CustomFieldDefinition,
  customPath,
  type CustomValue,
  type CustomValues,
  customValueSchema,
  flag,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { invalidCustomValues, unknownCustomField } from './custom-values';

export interface CustomFilter {
  field: CustomFieldDefinition;
  comparison: '=' | '>=' | '<=';
  value: CustomValue;
}

/** Reads filters such as `rating` and `audited.from`. */
export function readCustomFilters(
  fields: readonly CustomFieldDefinition[],
  given: Record<string, string>,
): CustomFilter[] {
  return Object.entries(given).map(([name, typed]): CustomFilter => {
    const [, key = name, bound] = /^(.+)\.(from|to)$/.exec(name) ?? [];
    const field = fields.find((each) => each.key === key);
    if (!field) throw invalidCustomValues([unknownCustomField(fields, key)]);
    const refusal = (message: string): Error =>
      invalidCustomValues([{ path: customPath(name), message: `${field.label}: ${message}` }]);

    if (bound && field.type !== 'number' && field.type !== 'date') throw refusal('Only a number or a date has a range');
    const { data: value, error } = (field.type === 'yes-no' ? flag : customValueSchema(field)).safeParse(typed);
    if (error) throw refusal(error.issues[0]?.message ?? 'This is none of its values');
    return { field, comparison: bound === undefined ? '=' : bound === 'from' ? '>=' : '<=', value };
  });
}

/** For a device, which has no database to ask. */
export function passesCustomFilter(values: CustomValues, { field, comparison, value }: CustomFilter): boolean {
  if (values[field.key] === undefined) return false;
  const [held, wanted] = [String(values[field.key]).toLowerCase(), String(value).toLowerCase()];
  if (comparison === '=') return held === wanted;
  const order = field.type === 'number' ? decimal(held).comparedTo(wanted) : held.localeCompare(wanted);
  return comparison === '>=' ? order >= 0 : order <= 0;
}
