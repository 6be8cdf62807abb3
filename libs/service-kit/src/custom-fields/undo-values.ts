import {
  customFieldsOf,
  customKeyIn,
  customPath,
  type RecordTypeName,
  type SentCustomValues,
} from '@fairlead/contracts';
import type { ImportChange } from '../imports/import-changes';
import type { UnitOfWork } from '../work/unit-of-work';
import { EnteredValues } from './entered-values';
import { readCustomValues } from './stored-values';

/**
 * Has the next save give records the custom values that an import found. It returns those that each has now, named as
 * the import's changes are.
 */
export async function restoreCustomValues(
  work: UnitOfWork,
  type: RecordTypeName,
  changes: readonly ImportChange[],
): Promise<(id: string) => object> {
  const earlier = new Map<string, SentCustomValues>();
  for (const { recordId, fields } of changes) {
    for (const [path, { from }] of Object.entries(fields ?? {})) {
      const key = customKeyIn(path);
      if (key) earlier.set(recordId, { ...earlier.get(recordId), [key]: from as SentCustomValues[string] });
    }
  }
  if (earlier.size === 0) return () => ({});

  const valuesOf = await readCustomValues(work.db, customFieldsOf(work.caller, type), [...earlier.keys()]);
  const restoring = new EnteredValues(work.caller, type, earlier, ({ id }) => id);
  work.customValues = Object.assign(restoring, { enteredEarlier: true });
  return (id) => Object.fromEntries(Object.entries(valuesOf(id)).map(([key, value]) => [customPath(key), value]));
}
