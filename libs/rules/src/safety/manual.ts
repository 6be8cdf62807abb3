import { type Caller, holds, isLimited } from '@fairlead/contracts';

/** Only they see what is not approved yet. */
export function keepsTheManual(caller: Caller): boolean {
  return holds(caller, 'safety.oversee') && !isLimited(caller);
}
