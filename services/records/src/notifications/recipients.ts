import { type Colleague, holds, mayOpen } from '@fairlead/contracts';
import type { WaitingNotice } from './waiting-notices';

export function recipientsOf(waiting: WaitingNotice, colleagues: readonly Colleague[]): Colleague[] {
  const { userIds, roles, permission, exceptIds, otherwise } = waiting.notice.to;
  const eligible = colleagues.filter((each) => mayOpen(each, waiting) && !exceptIds?.includes(each.id));

  const isNamed = (each: Colleague): boolean =>
    (!userIds && !roles) || Boolean(userIds?.includes(each.id)) || each.roles.some((role) => roles?.includes(role));
  const named = eligible.filter((each) => isNamed(each) && (!permission || holds(each, permission)));
  return named.length === 0 && otherwise ? eligible.filter((each) => holds(each, otherwise)) : named;
}
