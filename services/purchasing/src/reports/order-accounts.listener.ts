import { type EventOf, orderAccountFeed } from '@fairlead/contracts';
import { copyRows, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

/** Billing owns what an order has cost. The report of spend sets what is still to come beside it. */
@Controller()
export class OrderAccountsListener {
  @Listens({ name: 'order-accounts', feed: orderAccountFeed, touches: ['Books'] })
  follow(events: EventOf<typeof orderAccountFeed>[], work: UnitOfWork): Promise<void> {
    const accounts = events.map(({ state: { id, version, booked, freight, total } }) => ({
      id,
      version,
      booked,
      freight,
      total,
    }));
    return copyRows(work, 'order_accounts', accounts);
  }
}
