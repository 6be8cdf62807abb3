import { type EventOf, userAccounts } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, LessThanOrEqual, Not } from 'typeorm';
import { endFeed, feedCreatedAt } from '../expiries/calendar-feeds';
import { OWNER_LEFT, SavedReportEntity } from '../reports/saved-report.entity';

@Controller()
export class LeaversListener {
  /**
   * A feed and a mailing each ask whether their user is active. This ends them for good, so that they don't come back
   * with the account. The event may be an old one, so what is newer than it stays.
   */
  @Listens({ name: 'leavers', feed: userAccounts, touches: ['SavedReport', 'Expiry'] })
  async endSubscriptions(events: EventOf<typeof userAccounts>[], work: UnitOfWork): Promise<void> {
    for (const { record, at } of events.filter(({ state }) => !state.active)) {
      const { id, label: name, divisionIds } = record;
      const feedSince = await feedCreatedAt(work, id);
      if (feedSince && feedSince <= at) await endFeed(work, { id, name, divisionIds: divisionIds ?? [] });

      const mailed = await work.lockAll(SavedReportEntity, {
        ownerId: id,
        schedule: Not(IsNull()),
        updatedAt: LessThanOrEqual(at),
      });
      await work.saveAll(
        mailed.map((saved) => saved.stopFor(OWNER_LEFT)),
        'stopped',
      );
    }
  }
}
