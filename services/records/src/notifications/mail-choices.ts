import type { MailChoice } from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';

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
