import { bookedDays, type Input, type Output, reaches } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { type Call, Handles, loadByIds } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ContractEntity } from '../contracts/contract.entity';
import { priceBookedDay } from '../pricing/price-booked-day';
import { RateCard } from '../pricing/rate-card';
import { todaysRate } from './unbilled-work';

type Price = typeof bookedDays.price;

interface Terms {
  card: RateCard;
  exchangeRate: string;
}

/** None for a contract out of the caller's reach, or in a currency that has no exchange rate. */
async function termsOf(call: Call, id: string): Promise<Terms | undefined> {
  const [found] = await loadByIds(call.db, ContractEntity, [id]);
  if (!found || !reaches(call.caller, found.describe())) return undefined;
  const exchangeRate = await todaysRate(call, found.currency);
  return exchangeRate ? { card: new RateCard(await call.get(ContractEntity, id)), exchangeRate } : undefined;
}

@Controller()
export class BookedDayQueries {
  @Handles(bookedDays.price)
  async price({ bookings }: Input<Price>, call: Call): Promise<Output<Price>> {
    const terms = new Map<string, Terms | undefined>();
    for (const id of new Set(bookings.map(({ contractId }) => contractId))) terms.set(id, await termsOf(call, id));

    return bookings.map((booking) => {
      const agreed = terms.get(booking.contractId);
      return booking.days.map((day) => {
        const price = agreed && priceBookedDay(agreed.card, booking, day);
        return price ? toAmount(decimal(price).times(agreed.exchangeRate), call.caller.company.baseCurrency) : null;
      });
    });
  }
}
