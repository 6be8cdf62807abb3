import type { ChecklistStep, Every, PlannedPart } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { isDue, type Plan, type Point } from '@fairlead/rules';

type Service = Plan & { standsAlone: boolean; kind: string };

const LENGTHS = { day: ['days', 1], week: ['days', 7], month: ['months', 1], year: ['months', 12] } as const;

/** How many times the smaller period goes into the larger. Weeks never go into months. */
function periodRatio(larger: Every, smaller: Every): number {
  const [[scale, size], [smallerScale, smallerSize]] = [LENGTHS[larger.unit], LENGTHS[smaller.unit]];
  return scale === smallerScale ? (larger.count * size) / (smaller.count * smallerSize) : NaN;
}

/** One service is larger than another of its asset and kind when each interval that both have is a multiple. */
export function isLarger(larger: Service, smaller: Service): boolean {
  if (larger.standsAlone || smaller.standsAlone || larger.kind !== smaller.kind) return false;

  const ratios: number[] = [];
  if (larger.every && smaller.every) ratios.push(periodRatio(larger.every, smaller.every));
  if (larger.meterInterval && smaller.meterInterval && larger.meterId === smaller.meterId) {
    ratios.push(decimal(larger.meterInterval).dividedBy(smaller.meterInterval).toNumber());
  }
  return ratios.every((ratio) => Number.isInteger(ratio)) && ratios.some((ratio) => ratio > 1);
}

/** Whether the smaller is due now, or would be by the time that the larger is. */
export function isDueWith(smaller: Plan, larger: Plan, now: Point): boolean {
  // Of two legs, the one that is far off says nothing of when the larger is done.
  const byDate = isDue({ ...larger, nextDueReading: null }, now) || larger.nextDueReading === null;
  const byReading = isDue({ ...larger, nextDueOn: null }, now) || larger.nextDueOn === null;
  const then = {
    on: byDate ? (larger.nextDueOn ?? now.on) : now.on,
    reading: byReading && larger.meterId === smaller.meterId ? larger.nextDueReading : null,
  };
  return isDue(smaller, now) || isDue(smaller, then);
}

/** The smaller service's steps that the larger lacks, so that nothing is lost by absorbing it. */
export function furtherSteps(steps: readonly ChecklistStep[], absorbed: readonly ChecklistStep[]): ChecklistStep[] {
  const texts = new Set(steps.map(({ text }) => text.toLowerCase()));
  return absorbed.filter(({ text }) => !texts.has(text.toLowerCase()));
}

/** The oil is changed once, so an item that both need is taken at the larger of the two quantities. */
export function mergeParts(parts: readonly PlannedPart[], absorbed: readonly PlannedPart[]): PlannedPart[] {
  const merged = new Map(parts.map((part) => [part.itemId, part]));
  for (const part of absorbed) {
    if (decimal(part.quantity).greaterThan(merged.get(part.itemId)?.quantity ?? '0')) merged.set(part.itemId, part);
  }
  return [...merged.values()];
}
