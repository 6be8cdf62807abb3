import { after, daysBetween, laterOf, type Period } from '@fairlead/service-kit';

/** One trip may start on the day that another ends. The database holds the same rule. */
export function clash(a: Period, b: Period): boolean {
  return (a.from < b.to && b.from < a.to) || (a.from === b.from && a.to === b.to);
}

/** What is left of a plan once a fact has taken some of its days, if anything. */
export function remainingPlan(plan: Period, fact: Period): Period | undefined {
  if (plan.to > fact.to) return { from: fact.to, to: plan.to };
  return plan.from < fact.from ? { from: plan.from, to: fact.from } : undefined;
}

/** The further trips of a rotation, each as long as the first, with whole days of leave between them. */
export function rotationAfter(first: Period, daysOff: number, times: number): Period[] {
  const cycle = daysBetween(first.from, first.to) + 1 + daysOff;
  return Array.from({ length: times }, (_, turn) => {
    const days = cycle * (turn + 1);
    return { from: after(first.from, { days }), to: after(first.to, { days }) };
  });
}

/**
 * The days of a trip that lie beyond the longest stay aboard, if any. Trips with no day ashore between them are one
 * stay, on whichever vessel.
 */
export function beyondLongestStay(trip: Period, others: Period[], months: number): Period | undefined {
  let aboardSince = trip.from;
  for (const { from, to } of others.toSorted((a, b) => b.from.localeCompare(a.from))) {
    if (from < aboardSince && daysBetween(to, aboardSince) <= 1) aboardSince = from;
  }
  const from = laterOf(after(aboardSince, { months }), trip.from);
  return from <= trip.to ? { from, to: trip.to } : undefined;
}
