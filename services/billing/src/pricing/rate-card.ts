import type { Contract, ContractRate } from '@fairlead/contracts';
import { FOR_EVER, after, type Period } from '@fairlead/service-kit';
import { earliest, latest } from '../books/days';

export type Terms = Pick<Contract, 'rates' | 'currency' | 'startsOn' | 'endsOn'>;

/** What a rate is the price of. Of two rates with one subject, only one holds on a day. */
export function subjectOf({ kind, activity, name }: Pick<ContractRate, 'kind' | 'activity' | 'name'>): string {
  if (kind === 'day' || kind === 'hour') return `time ${activity ?? ''}`;
  return name ? `${kind} ${name.toLowerCase()}` : kind;
}

/** A contract's dated rates. A rate for one asset beats a general one, and then the one that began last wins. */
export class RateCard {
  readonly currency: string;
  private readonly rates: (ContractRate & { holds: Period })[];

  constructor({ rates, currency, startsOn, endsOn }: Terms) {
    this.currency = currency;
    const start = ({ from }: ContractRate): string => from ?? startsOn;
    this.rates = rates
      .toSorted((a, b) => Number(b.assetId !== null) - Number(a.assetId !== null) || start(b).localeCompare(start(a)))
      .map((rate) => ({
        ...rate,
        holds: { from: latest(startsOn, rate.from), to: earliest(FOR_EVER, endsOn, rate.to) },
      }));
  }

  find(subject: string, date: string, assetId: string | null): ContractRate | undefined {
    return this.rates.find(
      (rate) =>
        subjectOf(rate) === subject &&
        (rate.assetId === null || rate.assetId === assetId) &&
        rate.holds.from <= date &&
        date <= rate.holds.to,
    );
  }

  /** Cuts a span wherever the rate changes. */
  over(span: Period, subject: string, assetId: string | null): { span: Period; rate?: ContractRate }[] {
    const changes = this.rates.flatMap(({ holds }) => [
      holds.from,
      ...(holds.to < span.to ? [after(holds.to, { days: 1 })] : []),
    ]);
    const starts = [...new Set([span.from, ...changes])].filter((date) => span.from <= date && date <= span.to).sort();
    const stretches = starts
      .map((from) => ({ from, rate: this.find(subject, from, assetId) }))
      .filter(({ rate }, at, all) => at === 0 || rate !== all[at - 1]?.rate);

    return stretches.map(({ from, rate }, at) => {
      const next = stretches[at + 1];
      return { span: { from, to: next ? after(next.from, { days: -1 }) : span.to }, rate };
    });
  }
}
