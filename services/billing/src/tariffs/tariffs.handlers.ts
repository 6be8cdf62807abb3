import {
  type FuelSurcharge,
  type Input,
  printedDay,
  type Tariff,
  type TariffDraft,
  type TariffPrice,
  tariffs,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type Call,
  Handles,
  known,
  masterHandlers,
  refused,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ContractEntity } from '../contracts/contract.entity';
import { setEdition } from './editions';
import { minutesBetween, priceByTariff } from './tariff-price';
import { TariffEntity } from './tariff.entity';

type Tariffs = typeof tariffs;

export const tariffRegister = masterHandlers(tariffs, TariffEntity, {
  searched: ['record.area'],
  alsoShown: ({ latest }) => latest,
});

function fuelTable(rows: readonly FuelSurcharge[]): FuelSurcharge[] {
  const table = rows.map(({ from, rate }, at) => {
    if (rows.findIndex((other) => other.from === from) === at) return { from, rate: plain(rate) };
    throw refused('duplicate-day', `Another row begins on ${printedDay(from)}. Keep one.`, `fuelSurcharges.${at}.from`);
  });
  return table.sort((a, b) => a.from.localeCompare(b.from));
}

/** A contract that names it bills its prices as they stand, in the contract's own currency. */
export async function setCurrency(work: UnitOfWork, tariff: TariffEntity, currency: string | undefined): Promise<void> {
  if (tariff.version === 0) tariff.currency = currency ?? work.caller.company.baseCurrency;
  if (currency === undefined || currency === tariff.currency) return;
  if (await select(work.db, ContractEntity, { tariffId: tariff.id }).getExists()) {
    const detail = `A contract in ${tariff.currency} names ${tariff.name}. Another currency takes a new tariff.`;
    throw refused('tariff-in-use', detail, 'currency');
  }
  tariff.currency = currency;
}

async function saveAndShow(work: UnitOfWork, tariff: TariffEntity): Promise<Tariff> {
  return { ...showMaster(await saveMaster(work, tariff), work.caller, 'tariff.write'), ...tariff.latest };
}

async function fill(work: UnitOfWork, tariff: TariffEntity, draft: Partial<TariffDraft>): Promise<Tariff> {
  const { code, name, active, area, currency, taxRate, validTo, holidays, fuelSurcharges, ...edition } = draft;
  await setCurrency(work, tariff, currency);
  assign(tariff, {
    ...{ code, name, active, area, validTo },
    taxRate: taxRate && plain(taxRate),
    holidays: holidays && [...new Set(holidays)].sort(),
    fuelSurcharges: fuelSurcharges && fuelTable(fuelSurcharges),
  });
  setEdition(tariff, edition);
  return saveAndShow(work, tariff);
}

@Controller()
export class TariffHandlers {
  @Handles(tariffs.create)
  create(draft: TariffDraft, work: UnitOfWork): Promise<Tariff> {
    return fill(work, new TariffEntity(), draft);
  }

  @Handles(tariffs.update)
  async update({ id, version, ...changes }: Input<Tariffs['update']>, work: UnitOfWork): Promise<Tariff> {
    return fill(work, await work.lock(TariffEntity, { id, version }), changes);
  }

  @Handles(tariffs.removeEdition)
  async removeEdition(input: Input<Tariffs['removeEdition']>, work: UnitOfWork): Promise<Tariff> {
    const tariff = await work.lock(TariffEntity, input);
    const found = tariff.editions.find(({ validFrom }) => validFrom === input.validFrom);
    const edition = known(found, 'edition', 'validFrom');
    if (tariff.editions.length === 1) {
      throw refused('only-edition', `These are the only prices of ${tariff.name}. Deactivate it instead.`);
    }
    tariff.editions = tariff.editions.filter((each) => each !== edition);
    return saveAndShow(work, tariff);
  }

  @Handles(tariffs.price)
  async price({ id, from, to, boats, ...service }: Input<Tariffs['price']>, call: Call): Promise<TariffPrice> {
    const tariff = await call.get(TariffEntity, id);
    if (Date.parse(to) < Date.parse(from)) throw refused('ends-before-start', "It can't end before it starts.", 'to');
    const minutes = minutesBetween(from, to);
    if ((service.waitingMinutes ?? 0) > minutes) {
      throw refused('waited-too-long', `The whole job lasts ${minutes} minutes.`, 'waitingMinutes');
    }
    return priceByTariff(tariff, { ...service, startsAt: from, minutes }, call.caller.company.timeZone, boats);
  }
}
