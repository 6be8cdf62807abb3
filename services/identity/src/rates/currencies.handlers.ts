import { currencies, type Currency, holds, type Input, type Output } from '@fairlead/contracts';
import {
  assign,
  type Call,
  conflict,
  type Context,
  Handles,
  refused,
  select,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CurrencyEntity } from './currency.entity';
import { latestRate } from './rate-in-force';

async function showCurrency(currency: CurrencyEntity, context: Context): Promise<Currency> {
  const actions = holds(context.caller, 'rate.write') ? [currency.active ? 'deactivate' : 'activate'] : [];
  return { ...currency, actions, today: await latestRate(context, currency.code, context.today) };
}

async function setActive(
  input: Input<typeof currencies.activate>,
  work: UnitOfWork,
  active: boolean,
): Promise<Currency> {
  const currency = assign(await work.lock(CurrencyEntity, input), { active });
  return showCurrency(await work.save(currency, active ? 'activated' : 'deactivated'), work);
}

export function addCurrency(work: UnitOfWork, code: string, field: string): Promise<CurrencyEntity> {
  if (code === work.caller.company.baseCurrency) {
    throw refused('base-currency', `${code} is the base currency, and needs no rate.`, field);
  }
  return work.save(assign(new CurrencyEntity(), { code })).catch((error: unknown) => {
    throw violates(error, 'currencies_code') ? conflict('duplicate-code', `${code} is listed already.`, field) : error;
  });
}

@Controller()
export class CurrencyHandlers {
  @Handles(currencies.list)
  async list(_input: unknown, call: Call): Promise<Output<typeof currencies.list>> {
    const all = await select(call.db, CurrencyEntity).orderBy('record.code').getMany();
    return { items: await Promise.all(all.map((currency) => showCurrency(currency, call))) };
  }

  @Handles(currencies.create)
  async create({ code }: Input<typeof currencies.create>, work: UnitOfWork): Promise<Currency> {
    return showCurrency(await addCurrency(work, code, 'code'), work);
  }

  @Handles(currencies.deactivate)
  deactivate(input: Input<typeof currencies.deactivate>, work: UnitOfWork): Promise<Currency> {
    return setActive(input, work, false);
  }

  @Handles(currencies.activate)
  activate(input: Input<typeof currencies.activate>, work: UnitOfWork): Promise<Currency> {
    return setActive(input, work, true);
  }
}
