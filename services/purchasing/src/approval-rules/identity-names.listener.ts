import { type EventOf, identityNames } from '@fairlead/contracts';
import { copyNamesFromEvents, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

@Controller()
export class IdentityNamesListener {
  @Listens({ name: 'identity-names', feed: identityNames, touches: ['ApprovalRule'] })
  async follow(events: EventOf<typeof identityNames>[], work: UnitOfWork): Promise<void> {
    await copyNamesFromEvents(work, events);
    work.concerns({ permission: 'approval-rule.read', divisionIds: null });
  }
}
