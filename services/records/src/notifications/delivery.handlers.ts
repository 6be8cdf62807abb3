import { type Colleague, type NoticeKind, users } from '@fairlead/contracts';
import { assign, type Call, clock, queueMail, Runs, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailChoices } from './mail-choices';
import { mailText } from './mail-text';
import { wordsOf } from './notice-words';
import { NotificationEntity } from './notification.entity';
import { recipientsOf } from './recipients';
import { settleApprovals } from './settled-approvals';
import { deliverNotices, oldestNotices, takeNotices, type WaitingNotice } from './waiting-notices';

const NOTICES_AT_ONCE = 200;
const URGENT: NoticeKind[] = ['alarm', 'gas-test-failed'];

/** Every active user who holds the permission of any of the notices' records. */
async function colleaguesFor(call: Call, waiting: readonly WaitingNotice[]): Promise<Colleague[]> {
  const permissions = [...new Set(waiting.map(({ permission }) => permission))];
  const holders = await Promise.all(permissions.map((permission) => call.ask(users.holding, { permission })));
  return [...new Map(holders.flat().map((colleague) => [colleague.id, colleague])).values()];
}

@Controller()
export class DeliveryHandlers {
  @Runs(deliverNotices)
  async deliverWaiting(_id: string, call: Call): Promise<void> {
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
    const isOvertaken = await settleApprovals(work, notices);
    const delivered: NotificationEntity[] = [];

    for (const waiting of notices) {
      if (!waiting.notice) continue;
      const { kind, template, facts, to } = waiting.notice;
      const words = wordsOf(waiting.notice, waiting.record);
      const read = isOvertaken(waiting);
      const searchText = `${words.title}\n${words.detail}`;
      const kept = { kind, template, facts, searchText, read, recordId: waiting.recordId, createdAt: clock.instant() };

      for (const { id: userId, email } of recipientsOf(to, waiting, colleagues)) {
        const choice = read ? 'never' : choiceOf(userId, kind);
        const notification = assign(new NotificationEntity(), { ...kept, userId, awaitsDigest: choice === 'daily' });
        delivered.push(notification);
        work.concernsUser(userId);
        if (choice === 'at-once') {
          const text = mailText([words], work.settings.publicUrl);
          await queueMail(work, { to: email, subject: words.title, text }, { urgent: URGENT.includes(kind) });
        }
      }
    }
    await writeRows(work.db, delivered);
  }
}
