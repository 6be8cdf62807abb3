import { printedDay, type RestBreach, type RestLimits } from '@fairlead/contracts';
import { type Breach, breachesIn, type Span } from './rest-rule';
import { inHours, type ShipTime, toInstant } from './ship-time';

function wordsFor({ rule, duration, longest = 0 }: Breach, limits: RestLimits): string {
  const hours = inHours(duration);
  switch (rule) {
    case 'daily':
      return `${hours} h of rest in 24 hours, of the ${limits.dailyRestHours} required`;
    case 'weekly':
      return `${hours} h of rest in 7 days, of the ${limits.weeklyRestHours} required`;
    case 'split':
      return (
        `the ${limits.restPeriods} longest rests make ${hours} h and the longest ${inHours(longest)} h, ` +
        `of the ${limits.dailyRestHours} and ${limits.longRestHours} required`
      );
    case 'gap':
      return `${hours} h between rests, of the ${limits.hoursBetweenRests} allowed`;
  }
}

/** Every rule that someone's work fails, with its day and its finding in words. */
export function wordedBreaches(work: readonly Span[], limits: RestLimits, time: ShipTime): RestBreach[] {
  return breachesIn(work, limits).map((breach) => {
    const { rule, at, duration } = breach;
    const date = time.dayEnding(at);
    const message = `At ${time.clockEnding(at)} on ${printedDay(date)}: ${wordsFor(breach, limits)}.`;
    return { id: `${rule} ${at}`, rule, at: toInstant(at), date, hours: inHours(duration), message };
  });
}
