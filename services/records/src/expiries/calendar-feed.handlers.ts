import { calendarFeed, type Input, type Output, type StoredFile, users } from '@fairlead/contracts';
import { type Call, clock, forbidden, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRows } from '../known-records/visibility';
import { endFeed, openFeed, subscribersWith } from './calendar-feeds';
import { ExpiryEntity } from './expiry.entity';
import { toICalendar } from './icalendar';

const MAX_FEED_ENTRIES = 5000;

@Controller()
export class CalendarFeedHandlers {
  @Handles(calendarFeed.create)
  async create(_input: unknown, work: UnitOfWork): Promise<Output<typeof calendarFeed.create>> {
    return { url: await openFeed(work, work.caller) };
  }

  @Handles(calendarFeed.revoke)
  async revoke(_input: unknown, work: UnitOfWork): Promise<Output<typeof calendarFeed.revoke>> {
    await endFeed(work, work.caller);
    return {};
  }

  /** It shows what its owner may open today, so it ends with their account. */
  @Handles(calendarFeed.read)
  async read({ token }: Input<typeof calendarFeed.read>, call: Call): Promise<StoredFile> {
    const [owner] = await call.ask(users.lookUp, { ids: await subscribersWith(call, token) });
    if (!owner?.active) {
      throw forbidden('feed-revoked', 'This address no longer works. Make a new one on the calendar.');
    }

    const now = clock.now();
    const query = visibleRows(call, ExpiryEntity, 'expiry', owner).andWhere('expiry.expires_on >= :since', {
      since: now.minus({ years: 1 }).toISODate(),
    });
    // What is past gives way first.
    const entries = await query
      .clone()
      .orderBy('expiry.expires_on < :today')
      .addOrderBy('abs(expiry.expires_on - CAST(:today AS date))')
      .setParameter('today', now.toISODate())
      .limit(MAX_FEED_ENTRIES)
      .getMany();
    const leftOut = entries.length < MAX_FEED_ENTRIES ? 0 : (await query.getCount()) - entries.length;
    const inOrder = entries.sort((a, b) => a.expiresOn.localeCompare(b.expiresOn));
    const calendar = await toICalendar(inOrder, leftOut, call.settings.publicUrl);
    return call.handOver('expiries.ics', 'text/calendar; charset=utf-8', Buffer.from(calendar));
  }
}
