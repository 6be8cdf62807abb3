import {
  type AlarmCondition,
  type Guard,
  pages,
  reachOf,
  type RecordDescription,
  type Severity,
} from '@fairlead/contracts';
import { Bookkeeping, ReadAs, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';
import { conditionInWords, guardInWords } from './rule-wording';

const ofDevice =
  (column: string) =>
  (rule: string): string =>
    `SELECT ${column} FROM devices WHERE id = ${rule}.device_id`;

/** One with no device watches every device, and is the whole company's. */
@Entity('alarm_rules')
export class AlarmRuleEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('uuid', { nullable: true }) deviceId: string | null = null;
  @VirtualColumn('text', { query: ofDevice('name') }) deviceName: string | null = null;
  @VirtualColumn('uuid', { query: ofDevice('division_id') }) @Bookkeeping() divisionId: string | null = null;
  @VirtualColumn('uuid', { query: ofDevice('aboard_id') }) @Bookkeeping() aboardId: string | null = null;
  @Column('jsonb') @ReadAs(conditionInWords) condition!: AlarmCondition;
  @Column('jsonb', { nullable: true }) @ReadAs(guardInWords) guard: Guard | null = null;
  @Column('text') severity: Severity = 'warning';
  @Column('text', { array: true }) notifyRoles: string[] = [];
  @Column('boolean') active = true;

  get inWords(): string {
    return [conditionInWords(this.condition), ...(this.guard ? [guardInWords(this.guard)] : [])].join(', ');
  }

  describe(): RecordDescription {
    return {
      type: 'alarm-rule',
      label: this.name,
      page: pages.alarmRule(this.id),
      permission: 'telemetry.read',
      ...(this.deviceId ? reachOf(this) : { divisionIds: null }),
    };
  }
}
