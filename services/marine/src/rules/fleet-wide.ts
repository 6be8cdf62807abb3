import { type Caller, holds, isLimited } from '@fairlead/contracts';
import { forbidden } from '@fairlead/service-kit';

/** A rule binds every vessel, so someone who works with only some of them can't change it. */
export function assertMaySetRules(caller: Caller): void {
  if (isLimited(caller)) {
    throw forbidden('whole-fleet', 'This rule holds for the whole fleet. Ask someone who works across the company.');
  }
}

export function ruleActions(caller: Caller): string[] {
  return holds(caller, 'marine-rule.write') && !isLimited(caller) ? ['edit'] : [];
}

/** The same for `masterHandlers`. */
export const fleetWide = { assertMayChange: (_rule: object, caller: Caller): void => assertMaySetRules(caller) };
