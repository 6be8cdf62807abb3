import type { Operation } from '@fairlead/contracts';
import type { BulkField } from './bulk-work';

const ANY_ID = '00000000-0000-0000-0000-000000000000';

/** What was typed for each field. Null asks for the field to be emptied. */
export type Typed = Partial<Record<string, string | null>>;

function sentValue({ kind }: BulkField, text: string): unknown {
  if (kind === 'yes-no') return text === 'true';
  if (kind === 'whole-number') return /^\d+$/.test(text) ? Number(text) : NaN;
  return text;
}

/** A custom field's name, such as `custom.berth`, is a path into the input. */
function placed(name: string, value: unknown): Record<string, unknown> {
  const [outer = '', inner] = name.split('.');
  return { [outer]: inner ? { [inner]: value } : value };
}

function faultOf({ input }: Operation, { name, schema }: BulkField, value: unknown): string | undefined {
  if (Number.isNaN(value)) return 'Enter a whole number';
  if (schema && value !== null) return schema.safeParse(value).error?.issues[0]?.message;
  const { error } = input.safeParse({ id: ANY_ID, ...placed(name, value) });
  return error?.issues.find(({ path }) => path[0] === name.split('.')[0])?.message;
}

export function canBeEmptied(operation: Operation, field: BulkField): boolean {
  return faultOf(operation, field, null) === undefined;
}

/** What every record is sent, or else what is wrong with each field. A field that was left blank empties nothing. */
export function bulkInput(
  operation: Operation,
  fields: readonly BulkField[],
  typed: Typed,
): { input: Record<string, unknown>; faults: Record<string, string> } {
  const input = {};
  const faults: Record<string, string> = {};
  for (const field of fields) {
    const text = typed[field.name] === null ? null : (typed[field.name]?.trim() ?? '');
    if (text === '') {
      if (!field.optional) faults[field.name] = 'Required';
      continue;
    }
    const value = text === null ? null : sentValue(field, text);
    const fault = faultOf(operation, field, value);
    if (fault) faults[field.name] = fault;
    Object.assign(input, placed(field.name, value));
  }
  return { input, faults };
}
