import { exchangeRates } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import type { Call } from '../work/call';
import type { ImportFile } from './import-file';
import { prefetchAnswers } from './look-ups';

interface Dated {
  date: string;
  exchangeRate?: string;
}

export type PastRates = (row: Dated, currency: string) => string;

/** A row of history takes its own exchange rate, or else the company's for its day. */
export async function pastRatesFor<Row extends Dated>(
  call: Call,
  file: ImportFile<Row>,
  currencyOf: (row: Row) => string,
): Promise<PastRates> {
  const { baseCurrency } = call.caller.company;
  const named = await file.mentioned((row) => ({
    days: row.exchangeRate || currencyOf(row) === baseCurrency ? null : `${currencyOf(row)} ${row.date}`,
  }));
  const rateOn = await prefetchAnswers(named('days'), 'exchangeRate', (key) =>
    call.ask(exchangeRates.lookUp, { currency: key.slice(0, 3), date: key.slice(4) }),
  );
  return ({ date, exchangeRate }, currency) =>
    currency === baseCurrency ? '1' : plain(exchangeRate ?? rateOn(`${currency} ${date}`).rate);
}
