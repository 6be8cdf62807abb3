import { assetNames, type EventOf, identityNames } from '@fairlead/contracts';
import { copyNamesFromEvents, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

/** Reports name vessels and divisions as they are called now. */
@Controller()
export class NamesListener {
  @Listens({ name: 'identity-names', feed: identityNames, touches: [] })
  followDivisions(events: EventOf<typeof identityNames>[], work: UnitOfWork): Promise<void> {
    return copyNamesFromEvents(work, events);
  }

  @Listens({ name: 'asset-names', feed: assetNames, touches: [] })
  followAssets(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    return copyNamesFromEvents(work, events);
  }
}
