import type { Hire } from '@fairlead/contracts';
import { type Period } from '@fairlead/service-kit';
import { earliest, lengthOf, unbilledDays } from '../books/days';
import { type Billed, type EarnedLine, type Earning, oneSum, type Priced, spanInWords } from './earning';
import { partInWords, partsOf, prorated } from './periods';
import type { RateCard } from './rate-card';

/** Prices the days from on-hire to off-hire that are not yet billed. Weeks and months count from the on-hire day. */
export function priceHire(card: RateCard, hires: readonly Hire[], billed: Billed, through: string): Priced {
  const gaps: string[] = [];

  const earnings = hires.flatMap(({ id: source, onHireOn, offHireOn, jobId, jobNumber, assetId, assetName }) => {
    const earned = (span: Period, line: EarnedLine): Earning => ({
      source,
      span,
      date: span.from,
      lines: [line],
      jobId,
      jobNumber,
      assetId,
      assetName,
    });

    return unbilledDays({ from: onHireOn, to: earliest(through, offHireOn) }, billed.get(source) ?? [])
      .flatMap((span) => card.over(span, 'hire', assetId))
      .flatMap(({ span, rate }) => {
        if (!rate?.price || !rate.per) {
          gaps.push(`No hire rate covers ${assetName}, ${spanInWords(span)}.`);
          return [];
        }
        const { price, per } = rate;
        if (per === 'day') {
          const line = oneSum('hire', `Hire of ${assetName}, ${spanInWords(span)}`, price, rate);
          return earned(span, { ...line, quantity: String(lengthOf(span)), unit: 'day' });
        }
        return partsOf(span, onHireOn, per).map((part) =>
          earned(
            part.span,
            oneSum('hire', `Hire of ${assetName}, ${partInWords(part)}`, prorated(price, part, card.currency), rate),
          ),
        );
      });
  });
  return { earnings, gaps };
}
