import type { BookedDays } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { partsOf, prorated } from './periods';
import type { RateCard } from './rate-card';

/** What a day would be invoiced at if she worked all of the time that is booked. A day of hire counts whole. */
export function priceBookedDay(
  card: RateCard,
  { assetId, hiredFrom }: Pick<BookedDays, 'assetId' | 'hiredFrom'>,
  { date, minutes, dayMinutes }: BookedDays['days'][number],
): string | undefined {
  const rate = card.find(hiredFrom ? 'hire' : 'time working', date, assetId);
  if (!rate?.price) return undefined;
  if (hiredFrom && rate.per) {
    const [part] = partsOf({ from: date, to: date }, hiredFrom, rate.per);
    return part && prorated(rate.price, part, card.currency);
  }
  return toAmount(
    decimal(rate.price)
      .times(minutes)
      .dividedBy(rate.kind === 'day' ? dayMinutes : 60),
    card.currency,
  );
}
