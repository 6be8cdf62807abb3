import {
  type CoverGap,
  type CoverStatus,
  type CoverView,
  EXPIRING_DAYS,
  type InsuranceKind,
} from '@fairlead/contracts';
import { after, daysBetween, earlierOf, laterOf, type Period } from '../company/calendar';

/** A policy or a certificate: what is in force for a period, until it is renewed. */
export interface Cover {
  period: Period;
  renewedById: string | null;
  withdrawn: boolean;
}

export function statusOf({ period, renewedById, withdrawn }: Cover, today: string): CoverStatus {
  if (withdrawn) return 'withdrawn';
  if (renewedById) return 'renewed';
  if (period.to < today) return 'expired';
  if (period.from > today) return 'upcoming';
  return daysBetween(today, period.to) <= EXPIRING_DAYS ? 'expiring' : 'valid';
}

/** The same as conditions for `filter`, on the alias `cover`. */
export function inView(view: CoverView | undefined, lastDay: string, today: string): Record<string, unknown> {
  const expiring = `${lastDay} - CAST(:value AS date) BETWEEN 0 AND ${EXPIRING_DAYS}`;
  return {
    '(cover.renewed_by_id IS NULL AND NOT cover.withdrawn) = :value': view && view !== 'past',
    [expiring]: view === 'expiring' ? today : undefined,
    [`${lastDay} < :value`]: view === 'expired' ? today : undefined,
  };
}

/** The days of a range that none of the periods holds. Both ends of each are included. */
export function gapsIn(periods: readonly Period[], range: Period): Period[] {
  const gaps: Period[] = [];
  let from = range.from;
  for (const period of periods.toSorted((a, b) => a.from.localeCompare(b.from))) {
    if (period.to < from || period.from > range.to) continue;
    if (period.from > from) gaps.push({ from, to: after(period.from, { days: -1 }) });
    if (period.to >= range.to) return gaps;
    from = after(period.to, { days: 1 });
  }
  return [...gaps, { from, to: range.to }];
}

/** The days with no cover at all, and the days between two policies of one kind while another kind carries on. */
export function gapsInCover(policies: readonly { kind: InsuranceKind; period: Period }[], range: Period): CoverGap[] {
  const bare = gapsIn(
    policies.map(({ period }) => period),
    range,
  );
  const lapses = [...new Set(policies.map(({ kind }) => kind))].flatMap((kind) => {
    const periods = policies.filter((policy) => policy.kind === kind).map(({ period }) => period);
    const from = laterOf(range.from, periods.map((period) => period.from).reduce(earlierOf));
    const to = earlierOf(range.to, periods.map((period) => period.to).reduce(laterOf));
    return from > to ? [] : gapsIn([...periods, ...bare], { from, to }).map((gap) => ({ ...gap, kind }));
  });
  return [...bare.map((gap) => ({ ...gap, kind: null })), ...lapses].sort((a, b) => a.from.localeCompare(b.from));
}
