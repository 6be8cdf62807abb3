import type { RateInForce } from '@fairlead/contracts';
import { type Context, refused, select } from '@fairlead/service-kit';
import { LessThanOrEqual } from 'typeorm';
import { theCompany } from '../company/company.entity';
import { ExchangeRateEntity } from './currency.entity';

export function latestRate({ db }: Context, currency: string, date: string): Promise<RateInForce | null> {
  return select(db, ExchangeRateEntity, { currency, date: LessThanOrEqual(date) })
    .orderBy('record.date', 'DESC')
    .limit(1)
    .getOne();
}

/** A missing rate is never taken as 1: that would book a foreign amount as if it were in the base currency. */
export async function rateInForce(context: Context, currency: string, date: string): Promise<RateInForce> {
  if (currency === (await theCompany(context)).baseCurrency) return { currency, date, rate: '1' };

  const rate = await latestRate(context, currency, date);
  if (rate) return rate;
  const detail = `There is no ${currency} rate on or before ${date}. Add one under Admin > Currencies.`;
  throw refused('missing-exchange-rate', detail, 'currency');
}
