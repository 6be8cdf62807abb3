import { expiries, expiryNotices, type Input, type Notice, notice, type Output } from '@fairlead/contracts';
import {
  assertCompanyWide,
  type Call,
  clock,
  daysBetween,
  Handles,
  Scheduled,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { companyTimeZone } from '../known-records/company.listener';
import { queueNotices } from '../notifications/waiting-notices';
import type { ExpiryEntity } from './expiry.entity';

type Due = Pick<ExpiryEntity, 'recordId' | 'kind' | 'title' | 'expiresOn' | 'owner' | 'renewalKeys'>;

/** The reminder days are one record of the audit trail, under this id. */
const REMINDER_DAYS_ID = '6c2f1f0e-52a5-4d5c-9a53-0d7d1c5b7e01';

function reminderOf({ kind, title, expiresOn, owner, renewalKeys }: Due, today: string): Notice {
  return notice(
    expiryNotices.due,
    { kind, title, expiresOn, renewalKeys, daysLeft: daysBetween(today, expiresOn) },
    { userIds: owner ? [owner.id] : [], otherwise: 'reminder.manage' },
  );
}

/**
 * Marks as reminded, and returns, each expiry with a threshold that fell after its last reminder and not before
 * the day on which it was entered. Several missed thresholds therefore make one reminder.
 */
async function takeDue({ db }: UnitOfWork, today: string): Promise<Due[]> {
  return db.query<Due[]>(
    `WITH due AS (
       UPDATE expiries SET reminded_on = $1
       FROM calendar
       WHERE (reminded_on IS NULL OR reminded_on < expires_on)
         AND expires_on <= $1::date + (SELECT max(days) FROM calendar, unnest(reminder_days || 0) AS days)
         AND EXISTS (
           SELECT FROM unnest(reminder_days || 0) AS days
           WHERE expires_on - days
             BETWEEN coalesce(reminded_on + 1, (entered_at AT TIME ZONE time_zone)::date) AND $1::date
         )
       RETURNING expiries.*
     )
     SELECT record_id AS "recordId", kind, title, expires_on AS "expiresOn", owner, renewal_keys AS "renewalKeys"
     FROM due ORDER BY expires_on`,
    [today],
  );
}

@Controller()
export class ReminderHandlers {
  @Scheduled({ name: 'remind-of-expiries', every: { minutes: 1 } })
  async remind(call: Call): Promise<void> {
    // After downtime, a renewal may be waiting among the events.
    await call.catchUp();
    const today = clock.today(await companyTimeZone(call));
    await call.commit([], async (work) => {
      const due = await takeDue(work, today);
      await queueNotices(
        work,
        due.map((expiry) => ({ recordId: expiry.recordId, notice: reminderOf(expiry, today) })),
      );
      await work.db.query('UPDATE calendar SET reminders_ran_at = $1', [clock.instant()]);
    });
  }

  @Handles(expiries.setReminders)
  async setReminders(
    input: Input<typeof expiries.setReminders>,
    work: UnitOfWork,
  ): Promise<Output<typeof expiries.setReminders>> {
    assertCompanyWide(work.caller, 'set its reminders');

    const days = [...new Set(input.days)].sort((a, b) => b - a);
    const [{ before }] = await work.db.query<[{ before: number[] }]>(
      'SELECT reminder_days AS before FROM calendar FOR UPDATE',
    );
    await work.db.query('UPDATE calendar SET reminder_days = $1', [days]);
    await work.note(
      {
        id: REMINDER_DAYS_ID,
        type: 'setting',
        label: 'Expiry reminders',
        divisionIds: null,
      },
      'changed',
      [{ field: 'daysAhead', from: before, to: days }],
    );
    return { days };
  }
}
