import { type Colleague, users } from '@fairlead/contracts';
import { type Call, clock, forEachApart, queueMail, Scheduled, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { companyTimeZone } from '../known-records/company.listener';
import { visibleRows } from '../known-records/visibility';
import { mailText } from './mail-text';
import { wordsOf } from './notice-words';
import { NotificationEntity } from './notification.entity';

const DIGEST_HOUR = 7;
const MAX_LISTED = 200;

/** When the latest digest fell due. What came after it is for the next one. */
function lastDigestTime(timeZone: string): Date {
  const now = clock.now().setZone(timeZone);
  const todays = now.startOf('day').set({ hour: DIGEST_HOUR });
  return (todays <= now ? todays : todays.minus({ days: 1 })).toJSDate();
}

@Controller()
export class DigestHandlers {
  @Scheduled({ name: 'mail-digests', every: { minutes: 5 } })
  async mailDigests(call: Call): Promise<void> {
    const before = lastDigestTime(await companyTimeZone(call));
    const waiting = await select(call.db, NotificationEntity, 'record.awaits_digest AND record.created_at < :before', {
      before,
    })
      .select('record.user_id', 'id')
      .distinct()
      .getRawMany<{ id: string }>();
    if (waiting.length === 0) return;

    const recipients = await call.ask(users.lookUp, { ids: waiting.map(({ id }) => id) });
    await forEachApart(recipients, (user) => call.commit([], (work) => this.mailDigest(work, user, before)));
  }

  private async mailDigest(work: UnitOfWork, user: Colleague, before: Date): Promise<void> {
    const taken = await work.db.query<{ id: string }[]>(
      `WITH taken AS (
         UPDATE notifications SET awaits_digest = false WHERE awaits_digest AND user_id = $1 AND created_at < $2
         RETURNING id
       ) SELECT id FROM taken`,
      [user.id, before],
    );
    const due = await visibleRows(work, NotificationEntity, 'note', user)
      .andWhere('note.id = ANY(:ids)', { ids: taken.map(({ id }) => id) })
      .orderBy('note.id')
      .getMany();
    if (!user.active || due.length === 0) return;

    const cut = due.length > MAX_LISTED ? `These are the first ${MAX_LISTED}. Your inbox has them all.\n\n` : '';
    await queueMail(work, {
      to: user.email,
      subject: `Your daily digest: ${due.length} ${due.length === 1 ? 'notification' : 'notifications'}`,
      text:
        cut +
        mailText(
          due.slice(0, MAX_LISTED).map((note) => wordsOf(note, note.record)),
          work.settings.publicUrl,
        ),
    });
  }
}
