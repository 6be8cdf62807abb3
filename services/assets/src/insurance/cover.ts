import {
  type CoverGap,
  type CoverStatus,
  type CoverView,
  EXPIRING_DAYS,
  type InsuranceKind,
} from '@fairlead/contracts';
import { daysBetween, earlierOf, gapsIn, laterOf, type Period } from '@fairlead/service-kit';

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
