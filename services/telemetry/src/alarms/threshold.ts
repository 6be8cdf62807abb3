import type { Direction, Guard, Threshold } from '@fairlead/contracts';

/** What is remembered of one device under one rule. All times are measured ones. */
export interface RuleState {
  valueAt: number;
  guardAt: number;
  guardHolds: boolean;
  /** When the value went past the threshold, if it has stayed there. */
  breachedSince: number | null;
}

export interface Observation {
  at: number;
  value?: number;
  guardValue?: number;
}

/** What an observation says of the alarm. Between the thresholds, it stays as it is. */
export type Verdict = 'in-alarm' | 'clear' | 'as-it-is';

function isPast(value: number, direction: Direction, limit: string): boolean {
  return direction === 'above' ? value > Number(limit) : value < Number(limit);
}

export function newRuleState(guard: Guard | null, guardValue: number | undefined): RuleState {
  const guardHolds = !guard || (guardValue !== undefined && isPast(guardValue, guard.direction, guard.value));
  return { valueAt: 0, guardAt: 0, guardHolds, breachedSince: null };
}

/** Moves the watch on. What was measured before something that it has seen already is history, and changes nothing. */
export function observe(
  ruleState: RuleState,
  threshold: Threshold,
  guard: Guard | null,
  observation: Observation,
): Verdict {
  const { at, value, guardValue } = observation;
  if (guard && guardValue !== undefined && at >= ruleState.guardAt) {
    ruleState.guardAt = at;
    ruleState.guardHolds = isPast(guardValue, guard.direction, guard.value);
  }
  if (at < ruleState.valueAt) return 'as-it-is';
  if (value !== undefined) ruleState.valueAt = at;

  if (!ruleState.guardHolds) {
    ruleState.breachedSince = null;
    return 'clear';
  }
  if (value === undefined) return 'as-it-is';

  const { direction, raiseAt, clearAt = raiseAt, holdSeconds } = threshold;
  if (isPast(value, direction, raiseAt)) {
    ruleState.breachedSince ??= at;
    return at - ruleState.breachedSince >= holdSeconds * 1000 ? 'in-alarm' : 'as-it-is';
  }
  ruleState.breachedSince = null;
  const hasOneThreshold = Number(clearAt) === Number(raiseAt);
  return hasOneThreshold || isPast(value, direction === 'above' ? 'below' : 'above', clearAt) ? 'clear' : 'as-it-is';
}
