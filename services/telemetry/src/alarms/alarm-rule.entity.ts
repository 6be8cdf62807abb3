import { type AlarmCondition, type Guard, reachOf, type RecordDescription, type Severity } from '@fairlead/contracts';
import { Joined, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** One with no device watches every device, and is the whole company's. */
@Entity('alarm_rules')
export class AlarmRuleEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('uuid', { nullable: true }) deviceId: string | null = null;
  @Joined('devices.name', 'device_id', { shown: true }) deviceName: string | null = null;
  @Joined('devices.division_id', 'device_id') divisionId: string | null = null;
  @Joined('devices.vessel_asset_id', 'device_id') vesselAssetId: string | null = null;
  @Column('jsonb') condition!: AlarmCondition;
  @Column('jsonb', { nullable: true }) guard: Guard | null = null;
  @Column('text') severity: Severity = 'warning';
  @Column('text', { array: true }) notifyRoles: string[] = [];
  @Column('boolean') active = true;

  describe(): RecordDescription<'alarm-rule'> {
    return {
      type: 'alarm-rule',
      label: this.name,
      ...(this.deviceId ? reachOf(this) : { divisionIds: null }),
    };
  }
}
