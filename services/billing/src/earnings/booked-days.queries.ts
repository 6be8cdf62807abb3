import { type BookedDays, bookedDays, type Input, type Output, reaches } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { type Call, dateAt, Handles, loadByIds, Problem } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ContractEntity } from '../contracts/contract.entity';
import { sizeFor } from '../harbour/price-job';
import { priceBookedDay } from '../pricing/price-booked-day';
import { RateCard } from '../pricing/rate-card';
import { editionOn, priceByTariff } from '../tariffs/tariff-price';
import { knownTariff } from '../tariffs/tariff.entity';
import { todaysRate } from './unbilled-work';

type Price = typeof bookedDays.price;

interface Priced {
  currency: string;
  days: (string | undefined)[];
}

/** One boat for the time that was ordered. A job that runs past midnight is lost whole, and counts on its first day. */
async function byTariff(call: Call, { harbour, days }: BookedDays, discountRate?: string): Promise<Priced | undefined> {
  if (!harbour) return undefined;
  const zone = call.caller.company.timeZone;
  try {
    const tariff = await knownTariff(call, harbour.tariffId);
    const size = sizeFor(tariff, editionOn(tariff, dateAt(harbour.startsAt, zone)), harbour);
    const { net } = priceByTariff(tariff, { ...harbour, size, discountRate }, zone);
    return { currency: tariff.currency, days: days.map((_day, at) => (at === 0 ? net : '0')) };
  } catch (error) {
    // The tariff has changed since the order was taken, and has no price for it now.
    if (error instanceof Problem && error.status === 422) return undefined;
    throw error;
  }
}

async function priceBooking(call: Call, booking: BookedDays, contract?: ContractEntity): Promise<Priced | undefined> {
  if (booking.contractId && !contract) return undefined;
  if (booking.harbour || !contract) return byTariff(call, booking, contract?.discountRate);
  const card = new RateCard(contract);
  return { currency: card.currency, days: booking.days.map((day) => priceBookedDay(card, booking, day)) };
}

@Controller()
export class BookedDayQueries {
  @Handles(bookedDays.price)
  async price({ bookings }: Input<Price>, call: Call): Promise<Output<Price>> {
    const { db, caller } = call;
    const named = await loadByIds(db, ContractEntity, [
      ...new Set(bookings.flatMap(({ contractId }) => contractId ?? [])),
    ]);
    const contracts = new Map<string | null, ContractEntity>();
    for (const { id } of named.filter((each) => reaches(caller, each.describe()))) {
      contracts.set(id, await call.get(ContractEntity, id));
    }

    const rates = new Map<string, string | null>();
    const answer: Output<Price> = [];
    for (const booking of bookings) {
      const { currency = caller.company.baseCurrency, days = [] } =
        (await priceBooking(call, booking, contracts.get(booking.contractId))) ?? {};
      if (!rates.has(currency)) rates.set(currency, await todaysRate(call, currency));
      const rate = rates.get(currency);
      answer.push(
        booking.days.map((_day, at) => {
          const price = days[at];
          return price && rate ? toAmount(decimal(price).times(rate), caller.company.baseCurrency) : null;
        }),
      );
    }
    return answer;
  }
}
