import { randomBytes, randomUUID } from 'node:crypto';
import { calendarFeed, type Input, type Output, pages, type StoredFile, toHttpCall, users } from '@fairlead/contracts';
import { type Call, clock, forbidden, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRows } from '../following/visibility';
import { ExpiryEntity } from './expiry.entity';
import { toICalendar } from './icalendar';

const FEED_KEY = 'calendar-feed';
const MAX_FEED_ENTRIES = 5000;

function noteFeed(work: UnitOfWork, action: string): Promise<void> {
  const { id, name, divisionIds } = work.caller;
  const feed = { id: randomUUID(), type: 'calendar-feed', label: name, page: pages.user(id) };
  return work.note({ ...feed, permission: 'audit.read', divisionIds }, action);
}

@Controller()
export class CalendarFeedHandlers {
  @Handles(calendarFeed.create)
  async create(_input: unknown, work: UnitOfWork): Promise<Output<typeof calendarFeed.create>> {
    const token = randomBytes(32).toString('base64url');
    await work.db.query(
      'INSERT INTO calendar_feeds VALUES ($1, $2, $3) ON CONFLICT (user_id) DO UPDATE SET digest = $2, created_at = $3',
      [work.caller.id, work.keys.digest(FEED_KEY, token), clock.instant()],
    );
    await noteFeed(work, 'created');
    return { url: work.settings.publicUrl + toHttpCall(calendarFeed.read, { token }).url };
  }

  @Handles(calendarFeed.revoke)
  async revoke(_input: unknown, work: UnitOfWork): Promise<Output<typeof calendarFeed.revoke>> {
    const [, count] = await work.db.query<[unknown, number]>('DELETE FROM calendar_feeds WHERE user_id = $1', [
      work.caller.id,
    ]);
    if (count > 0) await noteFeed(work, 'revoked');
    return {};
  }

  /** It shows what its owner may open today, so it ends with their account. */
  @Handles(calendarFeed.read)
  async read({ token }: Input<typeof calendarFeed.read>, call: Call): Promise<StoredFile> {
    const feeds = await call.db.query<{ user_id: string }[]>('SELECT user_id FROM calendar_feeds WHERE digest = $1', [
      call.keys.digest(FEED_KEY, token),
    ]);
    const [owner] = await call.ask(users.lookUp, { ids: feeds.map((feed) => feed.user_id) });
    if (!owner?.active) {
      throw forbidden('feed-revoked', 'This address no longer works. Make a new one on the calendar.');
    }

    const entries = await visibleRows(call, ExpiryEntity, 'expiry', owner)
      .andWhere('expiry.expires_on >= :since', { since: clock.now().minus({ years: 1 }).toISODate() })
      .orderBy('expiry.expires_on')
      .limit(MAX_FEED_ENTRIES)
      .getMany();
    const calendar = await toICalendar(entries, call.settings.publicUrl);
    return call.handOver('expiries.ics', 'text/calendar; charset=utf-8', Buffer.from(calendar));
  }
}
