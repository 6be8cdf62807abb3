import { randomBytes, randomUUID } from 'node:crypto';
import { type ActionOf, calendarFeed, type Principal, toHttpCall } from '@fairlead/contracts';
import { clock, type Context, type UnitOfWork } from '@fairlead/service-kit';

const FEED_KEY = 'calendar-feed';

type Subscriber = Pick<Principal, 'id' | 'name' | 'divisionIds'>;

function noteFeed(
  work: UnitOfWork,
  { id, name, divisionIds }: Subscriber,
  action: ActionOf<'calendar-feed'>,
): Promise<void> {
  return work.note({ type: 'calendar-feed', id: randomUUID(), label: name, pageKeys: [id], divisionIds }, action);
}

/** Returns its address. A user has one feed, so this ends any earlier one. */
export async function openFeed(work: UnitOfWork, subscriber: Subscriber): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await work.db.query(
    'INSERT INTO calendar_feeds VALUES ($1, $2, $3) ON CONFLICT (user_id) DO UPDATE SET digest = $2, created_at = $3',
    [subscriber.id, work.keys.digest(FEED_KEY, token), clock.instant()],
  );
  await noteFeed(work, subscriber, 'created');
  return work.settings.publicUrl + toHttpCall(calendarFeed.read, { token }).url;
}

/** Returns whether there was one. */
export async function endFeed(work: UnitOfWork, subscriber: Subscriber): Promise<boolean> {
  const [, count] = await work.db.query<[unknown, number]>('DELETE FROM calendar_feeds WHERE user_id = $1', [
    subscriber.id,
  ]);
  if (count > 0) await noteFeed(work, subscriber, 'revoked');
  return count > 0;
}

export async function feedCreatedAt({ db }: Context, userId: string): Promise<string | null> {
  const [feed] = await db.query<{ created_at: Date }[]>('SELECT created_at FROM calendar_feeds WHERE user_id = $1', [
    userId,
  ]);
  return feed?.created_at.toISOString() ?? null;
}

/** The user whose feed it is, or nobody. */
export async function subscribersWith({ db, keys }: Context, token: string): Promise<string[]> {
  const feeds = await db.query<{ user_id: string }[]>('SELECT user_id FROM calendar_feeds WHERE digest = $1', [
    keys.digest(FEED_KEY, token),
  ]);
  return feeds.map((feed) => feed.user_id);
}
