import { type MailChoice, pages } from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';
import type { NotificationEntity } from './notification.entity';

/** How these users want each kind to be mailed. */
export async function mailChoices(
  { db }: Context,
  userIds: readonly string[],
): Promise<(userId: string, kind: string) => MailChoice> {
  const rows = await db.query<{ key: string; mail: MailChoice }[]>(
    'SELECT user_id || kind AS key, mail FROM mail_choices WHERE user_id = ANY($1)',
    [userIds],
  );
  const chosen = new Map(rows.map(({ key, mail }) => [key, mail]));
  return (userId, kind) => chosen.get(userId + kind) ?? 'at-once';
}

export function mailText(notifications: readonly NotificationEntity[], publicUrl: string): string {
  const entries = notifications.map(({ title, detail, page }) => `${title}\n${detail}\n${publicUrl}${page}`);
  return [...entries, `To change what is mailed to you: ${publicUrl}${pages.notifications}`].join('\n\n');
}
