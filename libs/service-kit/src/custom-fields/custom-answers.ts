import {
  customFieldsOf,
  customisedBy,
  givesCustomValues,
  listsCustomValues,
  type Operation,
  type Page,
} from '@fairlead/contracts';
import type { Context } from '../work/context';
import { readCustomValues } from './stored-values';

/** Adds `custom` to a record, or to each row of its list. While their type has no custom field, it reads nothing. */
export async function showCustomValues(context: Context, operation: Operation, output: unknown): Promise<unknown> {
  const fields = customFieldsOf(context.callerIfAny, customisedBy(operation));
  const isList = listsCustomValues(operation);
  if (fields.length === 0 || !(isList || givesCustomValues(operation))) return output;

  const answer = operation.output.parse(output) as Page<{ id: string }> & { id: string };
  const records = isList ? answer.items : [answer];
  const ids = records.map(({ id }) => id);
  const valuesOf = await readCustomValues(context.db, fields, ids);
  for (const record of records) Object.assign(record, { custom: valuesOf(record.id) });
  return answer;
}
