import {
  type ActionOf,
  type Caller,
  holds,
  type InjuryOutcome,
  inWords,
  isLimited,
  type Notice,
  notice,
  type Person,
  reachOf,
  type RecordDescription,
  type ReportKind,
  safetyNotices,
  type SafetyReport,
  type SafetyReportStatus,
} from '@fairlead/contracts';
import { NO_DETAILS, reportLifecycle } from '@fairlead/rules';
import { Bookkeeping, InstantColumn, RecordEntity, RestrictedTo } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { PlacedEntity } from '../placed.entity';

const INJURY = 'injury.read';

@Entity('safety_reports')
export class ReportEntity extends PlacedEntity {
  declare vesselId: string;
  declare vesselCode: string;
  declare vesselName: string;
  @Column('text') kind: ReportKind = 'near-miss';
  @Column('text') title!: string;
  @InstantColumn() at!: string;
  @Column('date') @Bookkeeping() happenedOn!: string;
  @Column('text') status: SafetyReportStatus = 'open';
  @Column('boolean') serious = false;
  @Column('boolean') anonymous = false;
  @Column('jsonb', { nullable: true }) reportedBy: Person | null = null;
  @Column('text', { nullable: true }) location: string | null = null;
  @Column('text', { nullable: true }) description: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(INJURY) injuredName: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(INJURY) injuryOutcome: InjuryOutcome | null = null;
  @Column('integer', { nullable: true }) @RestrictedTo(INJURY) daysLost: number | null = null;
  @Column('text', { nullable: true }) immediateCause: string | null = null;
  @Column('text', { nullable: true }) rootCause: string | null = null;
  @Column('text', { nullable: true }) lesson: string | null = null;
  @Column('date', { nullable: true }) lessonSentOn: string | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;

  isRestrictedFor(caller: Caller): boolean {
    return this.kind === 'injury' && !holds(caller, INJURY) && this.reportedBy?.id !== caller.id;
  }

  /** All that is kept about an injury is restricted: its history, its photos, and what search finds. */
  describe(): RecordDescription<'safety-report'> {
    const { number, kind, title, vesselName } = this;
    return {
      type: 'safety-report',
      label: number,
      detail: `${inWords(kind)} on ${vesselName}: ${title}`,
      permission: kind === 'injury' ? INJURY : undefined,
      ...reachOf(this),
    };
  }

  override notices(before: Partial<ReportEntity>, action: ActionOf<'safety-report'>): Notice[] {
    // An import creates, and tells nobody.
    if (action === 'created') return [];
    const { number, kind, title, vesselName: place, serious } = this;
    return serious && !before.serious
      ? [notice(safetyNotices.serious, { number, kind, title, place }, { permission: 'safety.oversee' })]
      : [];
  }
}

/** What the whole fleet is told. It names no vessel and no person. */
@Entity('safety_lessons')
export class LessonEntity extends RecordEntity {
  @Column('uuid') @Bookkeeping() reportId!: string;
  @Column('text') kind!: ReportKind;
  @Column('text') title!: string;
  @Column('text') lesson!: string;
  @Column('date') sentOn!: string;

  describe(): RecordDescription<'safety-lesson'> {
    return { type: 'safety-lesson', label: this.title, divisionIds: null };
  }

  override notices(): Notice[] {
    return [notice(safetyNotices.lesson, { title: this.title, lesson: this.lesson }, {})];
  }
}

export function showReport(report: ReportEntity, caller: Caller): SafetyReport {
  if (report.isRestrictedFor(caller))
    return { ...report, ...NO_DETAILS, title: 'Injury', restricted: true, actions: [] };
  const actions = reportLifecycle
    .actionsFor(report, caller)
    .filter((verb) => verb !== 'send-lesson' || !isLimited(caller));
  return { ...report, restricted: false, actions };
}
