import { type Colleague, users } from '@fairlead/contracts';
import { assign, type Call, clock, queueMail, Scheduled, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailChoices, mailText } from './mail-choices';
import { NotificationEntity } from './notification.entity';
import { recipientsOf } from './recipients';
import { oldestNotices, takeNotices, type WaitingNotice } from './waiting-notices';

const NOTICES_AT_ONCE = 200;

/** Every active user who holds the permission of any of the notices' records. */
async function colleaguesFor(call: Call, waiting: readonly WaitingNotice[]): Promise<Colleague[]> {
  const permissions = [...new Set(waiting.map(({ permission }) => permission))];
  const holders = await Promise.all(permissions.map((permission) => call.ask(users.holding, { permission })));
  return [...new Map(holders.flat().map((colleague) => [colleague.id, colleague])).values()];
}

@Controller()
export class DeliveryHandlers {
  @Scheduled({ name: 'deliver-notices', every: { seconds: 1 } })
  async deliverWaiting(call: Call): Promise<void> {
    for (;;) {
      const waiting = await oldestNotices(call, NOTICES_AT_ONCE);
      if (waiting.length === 0) return;
      const colleagues = await colleaguesFor(call, waiting);
      await call.commit(['Notification'], async (work) =>
        this.deliver(work, await takeNotices(work, waiting), colleagues),
      );
      if (waiting.length < NOTICES_AT_ONCE) return;
    }
  }

  private async deliver(work: UnitOfWork, notices: WaitingNotice[], colleagues: Colleague[]): Promise<void> {
    const choiceOf = await mailChoices(
      work,
      colleagues.map(({ id }) => id),
    );
    const delivered: NotificationEntity[] = [];

    for (const waiting of notices) {
      const { kind, title, detail, page = waiting.recordPage } = waiting.notice;
      const facts = { kind, title, detail, page, recordId: waiting.recordId, createdAt: clock.instant() };

      for (const { id: userId, email } of recipientsOf(waiting, colleagues)) {
        const choice = choiceOf(userId, kind);
        const notification = assign(new NotificationEntity(), { ...facts, userId, awaitsDigest: choice === 'daily' });
        delivered.push(notification);
        work.concernsUser(userId);
        if (choice === 'at-once') {
          const text = mailText([notification], work.settings.publicUrl);
          await queueMail(work, { to: email, subject: title, text });
        }
      }
    }
    await writeRows(work.db, delivered);
  }
}
