import type { Reason, RevenueRisk } from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import { after, isIn, laterOf } from '@fairlead/service-kit';

/** One job's part of a day on which its vessel would not be ready. */
export interface DayAtRisk {
  date: string;
  jobNumber: string;
  /** Null if no rate prices it. */
  amount: string | null;
}

export interface VesselAtRisk {
  vesselAssetId: string;
  vesselName: string;
  reasons: readonly Reason[];
  days: readonly DayAtRisk[];
}

function amountOf(days: readonly DayAtRisk[]): string {
  return sum(days.map(({ amount }) => amount ?? '0')).toFixed();
}

function countOf(days: readonly DayAtRisk[]): number {
  return new Set(days.map(({ date }) => date)).size;
}

/** Each cause shows all that it stops, since putting another right would not free those days. */
export function risksOf({ vesselAssetId, vesselName, reasons, days }: VesselAtRisk, today: string): RevenueRisk[] {
  return reasons.flatMap((reason, at) => {
    const stopped = days.filter(({ date }) => isIn(date, reason));
    const [firstDay] = stopped.map(({ date }) => date).sort();
    if (!firstDay) return [];
    const { code, area, message: cause, remedy, page } = reason;
    const shared = stopped.filter(({ date }) => reasons.some((other) => other !== reason && isIn(date, other)));
    return {
      ...{ id: `${vesselAssetId} ${at}`, vesselAssetId, vesselName, code, area, cause, remedy, page, firstDay },
      actBy: laterOf(today, after(firstDay, { days: -1 })),
      jobNumbers: [...new Set(stopped.map(({ jobNumber }) => jobNumber))].join(', '),
      days: countOf(stopped),
      amount: amountOf(stopped),
      sharedAmount: amountOf(shared),
    };
  });
}

/** A day with several causes counts once. */
export function totalsOf(fleet: readonly VesselAtRisk[]): { amount: string; days: number; unpricedDays: number } {
  const each = fleet.map(({ reasons, days }) =>
    days.filter(({ date }) => reasons.some((reason) => isIn(date, reason))),
  );
  const counted = (lists: DayAtRisk[][]): number => lists.reduce((total, days) => total + countOf(days), 0);
  return {
    amount: amountOf(each.flat()),
    days: counted(each),
    unpricedDays: counted(each.map((days) => days.filter(({ amount }) => amount === null))),
  };
}
