import { type EventOf, preferredVendorFeed } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { copyMasters } from './copied-masters';

@Controller()
export class CopiedMastersListener {
  @Listens({ name: 'vendors', feed: preferredVendorFeed, touches: ['Item'] })
  followVendors(events: EventOf<typeof preferredVendorFeed>[], work: UnitOfWork): Promise<void> {
    return copyMasters(
      work,
      'vendor',
      events.map(({ state }) => state),
    );
  }
}
