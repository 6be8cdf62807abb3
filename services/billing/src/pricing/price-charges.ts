import { type ContractRate, MAX_LINES } from '@fairlead/contracts';
import { after } from '@fairlead/service-kit';
import { earliest, unbilledDays } from '../books/days';
import { type Billed, type Earning, oneSum } from './earning';
import { firstPeriodsOf, partInWords, partsOf, prorated } from './periods';
import { RateCard, subjectOf, type Terms } from './rate-card';

function titleOf({ name, assetName }: ContractRate): string {
  return [name, assetName].filter(Boolean).join(', ');
}

export function priceLumpSums({ rates, startsOn }: Terms, billed: Billed, through: string): Earning[] {
  return rates
    .filter(({ id, kind, from }) => kind === 'lump-sum' && (from ?? startsOn) <= through && !billed.has(id))
    .map((rate) => ({
      source: rate.id,
      date: rate.from ?? startsOn,
      assetId: rate.assetId,
      assetName: rate.assetName,
      lines: [oneSum('lump-sum', titleOf(rate), rate.price ?? '0', rate)],
    }));
}

/** Recurring rates of one name and asset are one charge, whose price changes. */
export function chargeOf(rate: ContractRate): string {
  return [subjectOf(rate), rate.assetId].join();
}

/** Each list has its earliest first. */
function recurringCharges({ rates, startsOn }: Terms): ContractRate[][] {
  const charges = new Map<string, ContractRate[]>();
  const start = ({ from }: ContractRate): string => from ?? startsOn;
  for (const rate of rates
    .filter(({ kind }) => kind === 'recurring')
    .sort((a, b) => start(a).localeCompare(start(b)))) {
    const key = chargeOf(rate);
    charges.set(key, [...(charges.get(key) ?? []), rate]);
  }
  return [...charges.values()];
}

/** Prices every day that has fallen due and is not yet billed, so missed periods catch up, and a repeat finds none. */
export function priceRecurring(terms: Terms, billed: Billed, today: string): Earning[] {
  const { startsOn, endsOn, currency } = terms;
  // No period is longer than a year, so none that has begun reaches further.
  const horizon = { from: startsOn, to: earliest(after(today, { years: 1, days: 1 }), endsOn) };

  return recurringCharges(terms).flatMap((rates) => {
    const [first] = rates;
    if (!first) return [];
    const card = new RateCard({ ...terms, rates });
    const billedDays = rates.flatMap(({ id }) => billed.get(id) ?? []);

    return unbilledDays(horizon, billedDays)
      .flatMap((span) => card.over(span, subjectOf(first), first.assetId))
      .flatMap(({ span, rate }) => {
        if (!rate?.price || !rate.per) return [];
        const { id: source, price, assetId, assetName } = rate;
        // An invoice holds no more, so the rest is for the next run.
        const near = firstPeriodsOf(span, rate.per, MAX_LINES + 2);
        return partsOf(near, rate.anchorOn ?? first.anchorOn ?? first.from ?? startsOn, rate.per)
          .filter((part) => (rate.inArrears ? part.span.to < today : part.span.from <= today))
          .map((part) => ({
            source,
            span: part.span,
            date: part.span.from,
            assetId,
            assetName,
            lines: [
              oneSum('recurring', `${titleOf(rate)}, ${partInWords(part)}`, prorated(price, part, currency), rate),
            ],
          }));
      });
  });
}
