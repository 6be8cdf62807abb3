import { divisionNames, type EventOf } from '@fairlead/contracts';
import { copyNamesFromEvents, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

@Controller()
export class DivisionNamesListener {
  @Listens({ name: 'division-names', feed: divisionNames, touches: ['Warehouse'] })
  follow(events: EventOf<typeof divisionNames>[], work: UnitOfWork): Promise<void> {
    return copyNamesFromEvents(work, events);
  }
}
