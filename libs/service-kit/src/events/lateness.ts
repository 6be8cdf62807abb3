import type { Caller, FieldChange } from '@fairlead/contracts';
import { clock } from '../runtime/clock';

const SAME_MOMENT_MS = 60_000;

/** An event bears the time at which it was stored. That of a step which waited on a device also says when it was done. */
export function lateness(caller: Caller | undefined): FieldChange[] {
  const doneAt = caller?.step?.doneAt;
  const hasWaited = doneAt !== undefined && clock.milliseconds() - Date.parse(doneAt) > SAME_MOMENT_MS;
  return hasWaited ? [{ field: 'doneAboardAt', from: null, to: doneAt }] : [];
}
