import { type Caller, divisions, isLimited, type MasterReference } from '@fairlead/contracts';
import { forbidden, refused } from '../problems/problem';
import type { Call } from '../work/call';
import { usable } from './master-records';

/** A limited user keeps to their own divisions. What has no division is the whole company's, so is not theirs. */
export function assertOwnDivision(caller: Caller, divisionId: string | null, field = 'divisionId'): void {
  if (!isLimited(caller)) return;
  if (divisionId === null) {
    throw refused('division-required', 'You work within given divisions, so this needs one of them.', field);
  }
  if (!caller.divisionIds.includes(divisionId)) {
    throw forbidden('other-division', 'You do not work in this division. Choose one of yours.', field);
  }
}

/** Asks identity for the division that an input names, if it names one. */
export async function lookUpDivision(
  { divisionId }: { divisionId?: string | null },
  call: Call,
): Promise<MasterReference | null> {
  if (!divisionId) return null;
  assertOwnDivision(call.caller, divisionId);
  const all = await call.ask(divisions.all, {});
  return usable(
    all.find(({ id }) => id === divisionId),
    'division',
    'divisionId',
  );
}
