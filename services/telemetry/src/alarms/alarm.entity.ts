import {
  type AlarmCause,
  alarmNotices,
  type AlarmStatus,
  type Kept,
  type Notice,
  notice,
  type Person,
  reachOf,
  type RecordDescription,
  type Severity,
} from '@fairlead/contracts';
import { Bookkeeping, InstantColumn, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** It keeps the names and the rule of its day. */
@Entity('alarms')
export class AlarmEntity extends RecordEntity {
  @Column('text') status: AlarmStatus = 'raised';
  @Column('text') title!: string;
  @Column('jsonb') detail!: Kept<AlarmCause>;
  @Column('text') severity!: Severity;
  @Column('uuid') ruleId!: string;
  @Column('text', { nullable: true }) key: string | null = null;
  @Column('uuid') deviceId!: string;
  @Column('text') deviceName!: string;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @InstantColumn() raisedAt!: string;
  @InstantColumn({ nullable: true }) clearedAt: string | null = null;
  @Column('boolean') fromBacklog = false;
  @Column('boolean') @Bookkeeping() notified = false;
  @Column('text', { array: true }) @Bookkeeping() notifyRoles: string[] = [];
  @Column('jsonb', { nullable: true }) acknowledgedBy: Person | null = null;
  @InstantColumn({ nullable: true }) shelvedUntil: string | null = null;
  @Column('text', { nullable: true }) comment: string | null = null;
  @Column('uuid', { nullable: true }) workOrderId: string | null = null;
  @Column('text', { nullable: true }) workOrderNumber: string | null = null;

  get label(): string {
    return `${this.title} on ${this.assetName ?? this.deviceName}`;
  }

  /** Makes a change, and works out the status from it. People are told the first time that it calls for them. */
  change(fields: Partial<AlarmEntity>): this {
    Object.assign(this, fields);
    if (this.clearedAt) this.status = 'cleared';
    else if (this.shelvedUntil) this.status = 'shelved';
    else this.status = this.acknowledgedBy ? 'acknowledged' : 'raised';
    this.notified ||= this.status === 'raised' && !this.fromBacklog;
    return this;
  }

  describe(): RecordDescription<'alarm'> {
    return {
      type: 'alarm',
      label: this.label,
      ...reachOf(this),
    };
  }

  override notices(before: Partial<AlarmEntity>): Notice[] {
    if (before.notified || !this.notified) return [];
    const { label, severity, detail } = this;
    const to = this.notifyRoles.length > 0 ? { roles: this.notifyRoles } : { permission: 'alarm.handle' as const };
    return [notice(alarmNotices.raised, { label, severity, detail }, { ...to, otherwise: 'alarm.handle' })];
  }
}
