import {
  type Caller,
  type ExchangeRate,
  exchangeRates,
  holds,
  type Input,
  type Output,
  type Page,
  type RateInForce,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type Call,
  conflict,
  filter,
  Handles,
  known,
  paginate,
  search,
  select,
  type UnitOfWork,
  usable,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CurrencyEntity, ExchangeRateEntity } from './currency.entity';
import { rateInForce } from './rate-in-force';

type Rates = typeof exchangeRates;

function showRate(rate: ExchangeRateEntity, caller: Caller): ExchangeRate {
  return { ...rate, actions: holds(caller, 'rate.write') ? ['edit', 'remove'] : [] };
}

async function saveRate(work: UnitOfWork, rate: ExchangeRateEntity): Promise<ExchangeRate> {
  rate.rate = plain(rate.rate);
  await work.save(rate).catch((error: unknown) => {
    if (!violates(error, 'exchange_rates_day')) throw error;
    throw conflict('duplicate-rate', `${rate.currency} has a rate from ${rate.date}. Correct that one.`, 'date');
  });
  return showRate(rate, work.caller);
}

@Controller()
export class ExchangeRateHandlers {
  @Handles(exchangeRates.list)
  list(input: Input<Rates['list']>, call: Call): Promise<Page<ExchangeRate>> {
    const query = call.db.createQueryBuilder(ExchangeRateEntity, 'record');
    search(query, input.q, ['record.currency']);
    filter(query, { 'record.currency = :value': input.currency });
    return paginate(call, query, input, {
      sorts: { date: 'record.date', currency: 'record.currency' },
      toRow: (rate) => showRate(rate, call.caller),
    });
  }

  @Handles(exchangeRates.get)
  async get({ id }: Input<Rates['get']>, call: Call): Promise<ExchangeRate> {
    return showRate(await call.get(ExchangeRateEntity, id), call.caller);
  }

  @Handles(exchangeRates.create)
  async create({ currency, date, rate }: Input<Rates['create']>, work: UnitOfWork): Promise<ExchangeRate> {
    known(await select(work.db, CurrencyEntity, { code: currency }).getOne(), 'currency', 'currency');
    return saveRate(work, assign(new ExchangeRateEntity(), { currency, rate, date: date ?? work.today }));
  }

  @Handles(exchangeRates.update)
  async update({ id, version, ...changes }: Input<Rates['update']>, work: UnitOfWork): Promise<ExchangeRate> {
    return saveRate(work, assign(await work.lock(ExchangeRateEntity, { id, version }), changes));
  }

  @Handles(exchangeRates.remove)
  async remove(input: Input<Rates['remove']>, work: UnitOfWork): Promise<Output<Rates['remove']>> {
    await work.remove(await work.lock(ExchangeRateEntity, input));
    return {};
  }

  @Handles(exchangeRates.inForce)
  inForce({ currency, date }: Input<Rates['inForce']>, call: Call): Promise<RateInForce> {
    return rateInForce(call, currency, date ?? call.today);
  }

  @Handles(exchangeRates.lookUp)
  async lookUp({ currency, date }: Input<Rates['lookUp']>, call: Call): Promise<RateInForce> {
    const listed = await select(call.db, CurrencyEntity, { code: currency }).getOne();
    if (listed) usable({ name: currency, active: listed.active }, 'currency', 'currency');
    return rateInForce(call, currency, date);
  }
}
