import { type MailSchedule, pages, type RecordDescription, REPORT_MAIL_HOUR } from '@fairlead/contracts';
import { Bookkeeping, clock, InstantColumn, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { findReport } from './catalogue';

export const OWNER_LEFT = 'Your account was deactivated.';

/** Only its owner opens it. Its changes and its mailings are in the audit trail, for those who audit the whole company. */
@Entity('saved_reports')
export class SavedReportEntity extends RecordEntity {
  @Column('uuid') @Bookkeeping() ownerId!: string;
  @Column('text') name!: string;
  @Column('text') report!: string;
  @Column('jsonb') filters: Record<string, string> = {};
  @Column('jsonb', { nullable: true }) schedule: MailSchedule | null = null;
  @InstantColumn({ nullable: true }) @Bookkeeping() nextMailAt: string | null = null;
  @InstantColumn({ nullable: true }) lastMailedAt: string | null = null;
  @Column('text', { nullable: true }) stoppedFor: string | null = null;

  get page(): string {
    const search = new URLSearchParams(this.filters).toString();
    return `${findReport(this.report)?.report.page ?? pages.reports}${search && `?${search}`}`;
  }

  /** Sets its next mail to the first such time from now, so that after downtime one mail goes, and not one for each. */
  mailOn(schedule: MailSchedule | null, timeZone: string): this {
    this.schedule = schedule;
    this.nextMailAt = null;
    if (!schedule) return this;

    const now = clock.now().setZone(timeZone);
    const inThisOne = now.startOf(schedule.every).set({ hour: REPORT_MAIL_HOUR });
    this.nextMailAt = (inThisOne > now ? inThisOne : inThisOne.plus({ [schedule.every]: 1 })).toUTC().toISO();
    this.stoppedFor = null;
    return this;
  }

  stopFor(reason: string): this {
    return Object.assign(this, { schedule: null, nextMailAt: null, stoppedFor: reason });
  }

  describe(): RecordDescription<'saved-report'> {
    return {
      type: 'saved-report',
      label: this.name,
      divisionIds: [],
    };
  }
}
