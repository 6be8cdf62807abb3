import type { Readiness } from '@fairlead/contracts';
import { addDays, type Days, formatDay, Moment, Status } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

/** `notReady` has the earliest days first. */
export function ReadinessBadge({
  range,
  notReady,
}: {
  range: Days;
  notReady: (Days & { code?: string })[];
}): ReactElement {
  const [first] = notReady;
  const atFirst = notReady.filter(({ from }) => from === range.from);
  if (atFirst.length > 0 && atFirst.every(({ code }) => code === 'not-checked-today'))
    return <Status tone="waiting">Not checked today</Status>;
  if (!first) return <Status tone="good">Ready to sail</Status>;
  if (first.from === range.from) return <Status tone="bad">Not ready</Status>;
  return <Status tone="waiting">Ready to {formatDay(addDays(first.from, -1))}</Status>;
}

/** An answer from the device's copy is only as new as its last contact with shore. */
export function ReadinessAge({ readiness: { checkedAt } }: { readiness: Readiness }): ReactNode {
  return (
    checkedAt && (
      <>
        Shore's word is from <Moment at={checkedAt} />.{' '}
      </>
    )
  );
}
