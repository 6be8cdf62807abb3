import { listsCustomValues } from './custom-operations';
import { customKeyIn } from './custom-values';
import type { Operation } from './operation';

/** Whether a parameter, such as `custom.rating` or `custom.audited.from`, filters this list by a custom field. */
export function isCustomFilter(list: Pick<Operation, 'subject'>, name: string): boolean {
  return customKeyIn(name) !== undefined && listsCustomValues(list);
}

/** Gathers a list's `custom.<key>` parameters under `custom`, where its input has them. */
export function gatherCustomFilters(list: Pick<Operation, 'subject'>, parameters: object): object {
  const given = Object.entries(parameters as Record<string, unknown>).filter(
    ([name, value]) => isCustomFilter(list, name) && value !== undefined,
  );
  if (given.length === 0) return parameters;
  return {
    ...parameters,
    custom: Object.fromEntries(given.map(([name, value]) => [customKeyIn(name) ?? name, value] as const)),
  };
}
