import { addDays, type Days, formatDay, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

/** `notReady` has the earliest days first. */
export function ReadinessBadge({ range, notReady: [first] }: { range: Days; notReady: Days[] }): ReactElement {
  if (!first) return <Status tone="good">Ready to sail</Status>;
  if (first.from === range.from) return <Status tone="bad">Not ready</Status>;
  return <Status tone="waiting">Ready to {formatDay(addDays(first.from, -1))}</Status>;
}
