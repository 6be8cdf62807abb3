import { type Caller, company, exchangeRates, type NumberSeries } from '@fairlead/contracts';
import { decimal, minorUnitOf, toAmount } from '@fairlead/money';
import { type Call, clock, nextNumber, refused, type UnitOfWork } from '@fairlead/service-kit';
import { assertOpen, type PeriodLock, readPeriodLock } from './period-lock';

/** What a posting needs to know of the company, from its caller or for a scheduled job that has none. */
export class Books {
  readonly baseCurrency: string;
  readonly today: string;

  private constructor(
    private readonly settings: Caller['company'],
    private readonly lock: PeriodLock,
  ) {
    this.baseCurrency = settings.baseCurrency;
    this.today = clock.today(settings.timeZone);
  }

  static async open(call: Call): Promise<Books> {
    const [settings, lock] = await Promise.all([
      call.callerIfAny?.company ?? call.ask(company.basics, {}),
      readPeriodLock(call),
    ]);
    return new Books(settings, lock);
  }

  /** For an early and helpful refusal. Posting checks again, under the lock. */
  assertOpenOn(date: string, remedy?: string): void {
    assertOpen(this.lock, date, remedy);
  }

  nextNumber(work: UnitOfWork, series: NumberSeries, date: string): Promise<string> {
    return nextNumber(work, series, date, this.settings.numbering);
  }

  async rateOn(call: Call, currency: string, date: string): Promise<string> {
    if (currency === this.baseCurrency) return '1';
    return (await call.ask(exchangeRates.lookUp, { currency, date })).rate;
  }
}

export function openBooks(_input: unknown, call: Call): Promise<Books> {
  return Books.open(call);
}

/** An amount that someone typed is never rounded for them. */
export function typedAmount(typed: string, currency: string, field: string): string {
  const places = minorUnitOf(currency);
  if (decimal(typed).decimalPlaces() <= places) return toAmount(typed, currency);
  throw refused('too-many-decimals', `An amount in ${currency} has ${places || 'no'} decimals. Round it.`, field);
}
