import {
  type CustomFieldDefinition,
  customPath,
  type CustomValue,
  type CustomValues,
  customValueSchema,
  type FieldError,
  MAX_CUSTOM_FIELDS,
  type SentCustomValues,
} from '@fairlead/contracts';
import { Problem } from './problem';

export interface CustomChange {
  field: CustomFieldDefinition;
  from: CustomValue | null;
  to: CustomValue | null;
}

export function unknownCustomField(fields: readonly CustomFieldDefinition[], key: string): FieldError {
  const keys = fields.flatMap((field) => (field.retired ? [] : field.key));
  const remedy = keys.length > 0 ? `Use ${keys.join(', ')}` : 'An administrator can add it';
  return { path: customPath(key), message: `These records have no custom field "${key}". ${remedy}` };
}

function detailOf(errors: FieldError[]): string {
  return errors
    .slice(0, 3)
    .map(({ message }) => `${message}.`)
    .join(' ');
}

export function invalidCustomValues(errors: FieldError[]): Problem {
  return new Problem(400, 'invalid-input', detailOf(errors), errors.slice(0, MAX_CUSTOM_FIELDS));
}

function errorOn({ key, label }: CustomFieldDefinition, fault: string): FieldError {
  return { path: customPath(key), message: `${label}: ${fault}` };
}

function noLongerOffered({ field, to }: CustomChange): FieldError | [] {
  if (to === null) return [];
  if (field.retired) return errorOn(field, 'It is retired, and takes no new value');
  if (!field.formerChoices.includes(String(to))) return [];
  return errorOn(field, `${String(to)} is no longer offered. Choose among ${field.choices.join(', ')}`);
}

/** A choice that is now written in another case is still the same choice. */
function isNoChange({ field, from, to }: CustomChange): boolean {
  return field.type === 'choice' && from && to ? String(from).toLowerCase() === String(to).toLowerCase() : from === to;
}

/**
 * What the values that were sent change. A value that a record has already is always taken. So is one that was
 * `enteredEarlier` on a device, which could not know that its field or choice would be retired.
 */
export function customChanges(
  fields: readonly CustomFieldDefinition[],
  stored: CustomValues,
  sent: SentCustomValues,
  { enteredEarlier = false } = {},
): CustomChange[] {
  const errors: FieldError[] = [];
  const changes = Object.entries(sent).flatMap(([key, value]): CustomChange | [] => {
    const field = fields.find((each) => each.key === key);
    if (!field) {
      errors.push(unknownCustomField(fields, key));
      return [];
    }
    const isEmpty = value === null || String(value).trim() === '';
    const checked = isEmpty ? undefined : customValueSchema(field).safeParse(value);
    const change = { field, from: stored[field.key] ?? null, to: checked?.data ?? null };
    if (checked?.error) errors.push(errorOn(field, checked.error.issues[0]?.message ?? ''));
    return isNoChange(change) ? [] : change;
  });
  if (errors.length > 0) throw invalidCustomValues(errors);

  const outdated = enteredEarlier ? [] : changes.flatMap(noLongerOffered);
  if (outdated.length > 0) throw new Problem(422, 'no-longer-offered', detailOf(outdated), outdated);
  return changes;
}

export function afterCustomChanges(stored: CustomValues, changes: readonly CustomChange[]): CustomValues {
  const all = { ...stored, ...Object.fromEntries(changes.map(({ field, to }) => [field.key, to])) };
  return Object.fromEntries(Object.entries(all).filter((entry): entry is [string, CustomValue] => entry[1] !== null));
}
