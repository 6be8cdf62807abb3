import {
  type ActionOf,
  jobLogNotices,
  type LoggedActivity,
  type LoggedDial,
  type LoggedQuantity,
  type LogStatus,
  type Notice,
  notice,
  type Ownership,
  type Person,
  printedDay,
  reachOf,
  type Recipients,
  type RecordDescription,
} from '@fairlead/contracts';
import type { FuelEntry, Tank } from '@fairlead/rules';
import { Bookkeeping, HasLines, InstantColumn, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

const APPROVERS: Recipients = {
  roles: ['approver', 'accountant'],
  permission: 'job-log.approve',
  otherwise: 'job-log.approve',
};

/** One job's part of a log. An invoice claims it whole. */
@Entity('log_shares')
export class LogShareEntity extends LineEntity {
  @Column('uuid') jobId!: string;
  @Column('text') jobNumber!: string;
  @Column('integer') minutes!: number;
  @Column('uuid', { nullable: true }) invoiceId: string | null = null;
}

/** It keeps the asset's name and division of its day. */
@Entity('job_logs')
@HasLines(LogShareEntity)
export class JobLogEntity extends RecordEntity implements Ownership {
  @Column('uuid') @Bookkeeping() assetId!: string;
  @Column('text') @Bookkeeping() assetCode!: string;
  @Column('text') assetName!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId!: string | null;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId!: string | null;
  @Column('date') date!: string;
  @Column('text') status: LogStatus = 'draft';
  @Column('integer') @Bookkeeping() dayMinutes!: number;

  @Column('jsonb') activities: LoggedActivity[] = [];
  @Column('text') @Bookkeeping() jobNumbers = '';
  @Column('jsonb') quantities: LoggedQuantity[] = [];
  @Column('jsonb') dials: LoggedDial[] = [];
  @InstantColumn({ nullable: true }) @Bookkeeping() dialsAt: string | null = null;
  @Column('jsonb', { nullable: true }) fuel: FuelEntry | null = null;
  /** It follows from the logs before, so it moves when one of them is corrected, whatever the state of this one. */
  @Column('jsonb', { nullable: true }) @Bookkeeping() tank: Tank | null = null;

  @Column('text', { nullable: true }) weather: string | null = null;
  @Column('integer', { nullable: true }) windForce: number | null = null;
  @Column('numeric', { nullable: true }) waveHeight: string | null = null;
  @Column('integer', { nullable: true }) crewAboard: number | null = null;
  @Column('integer', { nullable: true }) passengers: number | null = null;
  @Column('text', { nullable: true }) remarks: string | null = null;

  /** Whoever last submitted it, also once it is a draft again. */
  @Column('jsonb', { nullable: true }) submittedBy: Person | null = null;
  @Column('jsonb', { nullable: true }) approvedBy: Person | null = null;
  @InstantColumn({ nullable: true }) @Bookkeeping() approvedAt: string | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;

  lines: LogShareEntity[] = [];

  /** A log has no number of its own, and is known by its asset and its day. */
  get number(): string {
    return `The log of ${this.assetName} for ${printedDay(this.date)}`;
  }

  get isBilled(): boolean {
    return this.lines.some(({ invoiceId }) => invoiceId);
  }

  describe(): RecordDescription<'job-log'> {
    return {
      type: 'job-log',
      label: `Log of ${this.assetName}, ${printedDay(this.date)}`,
      ...reachOf(this),
    };
  }

  override notices(_before: object, action: ActionOf<'job-log'>): Notice[] {
    const { number, jobNumbers, reason, submittedBy } = this;
    const userIds = submittedBy ? [submittedBy.id] : [];
    if (action === 'submitted') {
      return [notice(jobLogNotices.submitted, { number, jobNumbers }, { ...APPROVERS, exceptIds: userIds })];
    }
    return action === 'reopened' ? [notice(jobLogNotices.sentBack, { number, reason }, { userIds })] : [];
  }
}
