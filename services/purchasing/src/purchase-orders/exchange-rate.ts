import { exchangeRates } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';

/** Today's rate, which an order keeps from its submission on. */
export async function lookUpRate(currency: string, call: Call): Promise<string> {
  if (currency === call.caller.company.baseCurrency) return '1';
  return (await call.ask(exchangeRates.lookUp, { currency, date: call.today })).rate;
}
