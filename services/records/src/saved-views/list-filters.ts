import { type Caller, isCustomFilter, isList, operations } from '@fairlead/contracts';
import { assertAccess, malformed, refused } from '@fairlead/service-kit';
import { z } from 'zod';
import type { SavedViewEntity } from './saved-view.entity';

/** They say where a reader is in a list, and are no part of a view. */
const PAGING = ['updatedSince', 'limit', 'cursor'];

/** What would fail whenever the view is opened is refused now. */
export function assertOpens({ list: path, filters }: SavedViewEntity, caller: Caller): void {
  const list = operations.find((each) => each.kind === 'query' && each.path === path && isList(each));
  if (!list) throw refused('unknown-list', `There is no list at ${path}.`, 'list');
  assertAccess(list, caller);

  // A custom field's filter is the list's to judge, since the field may be retired and come back.
  for (const [name, value] of Object.entries(filters).filter(([name]) => !isCustomFilter(list, name))) {
    if (!Object.hasOwn(list.input.shape, name) || PAGING.includes(name)) {
      throw refused('unknown-filter', `This list has no filter called ${name}.`, 'filters');
    }
    const [issue] = z.safeParse(list.input.shape[name] as z.ZodType, value).error?.issues ?? [];
    if (issue) throw malformed('invalid-input', `${name}: ${issue.message}.`, 'filters');
  }
}
