import {
  type ChecklistStep,
  type Every,
  type PlannedPart,
  type PmSchedule,
  reachOf,
  type RecordDescription,
  type ScheduleMode,
} from '@fairlead/contracts';
import type { Plan } from '@fairlead/rules';
import { Bookkeeping, Joined, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { JobEntity } from './job.entity';

@Entity('pm_schedules')
export class ScheduleEntity extends JobEntity implements Plan {
  @Column('text') kind: PmSchedule['kind'] = 'preventive';
  @Column('boolean') active = true;
  @Column('jsonb') checklist: ChecklistStep[] = [];
  @Column('jsonb') parts: PlannedPart[] = [];
  @Column('boolean') standsAlone = false;
  /** The standard job that it was made from. */
  @Column('uuid', { nullable: true }) @Bookkeeping() modelJobId: string | null = null;

  @Column('text') mode: ScheduleMode = 'fixed';
  @Column('jsonb', { nullable: true }) every: Every | null = null;
  @Column('date', { nullable: true }) startOn: string | null = null;
  @Column('integer') leadDays = 0;
  @Column('numeric', { nullable: true }) meterInterval: string | null = null;
  @Column('numeric') leadReading = '0';
  @Joined('meters.name', 'meter_id') meterName: string | null = null;

  @Column('date', { nullable: true }) lastDoneOn: string | null = null;
  @Column('numeric', { nullable: true }) lastDoneReading: string | null = null;
  /** The work order that last advanced the plan, until the plan is edited. */
  @Column('uuid', { nullable: true }) @Bookkeeping() lastWorkOrderId: string | null = null;
  @Column('date', { nullable: true }) @Bookkeeping() anchorOn: string | null = null;
  @Column('date', { nullable: true }) nextDueOn: string | null = null;
  @Column('numeric', { nullable: true }) nextDueReading: string | null = null;
  /** Its one open work order: its own, or that of a larger service that absorbed it. */
  @Column('uuid', { nullable: true }) workOrderId: string | null = null;

  describe(): RecordDescription<'pm-schedule'> {
    return {
      type: 'pm-schedule',
      label: `${this.title} of ${this.assetName}`,
      detail: this.assetCode,
      ...reachOf(this),
    };
  }
}

/** An asset's schedules and work orders change each other, so work on either takes this lock first. */
export function lockMaintenance(work: UnitOfWork, assetId: string): Promise<void> {
  return work.lockEach('upkeep of', [assetId]);
}

export async function lockSchedulesOf(work: UnitOfWork, assetId: string): Promise<ScheduleEntity[]> {
  await lockMaintenance(work, assetId);
  return work.lockAll(ScheduleEntity, { assetId });
}

export async function lockSchedule(work: UnitOfWork, input: { id: string; version?: number }): Promise<ScheduleEntity> {
  await lockMaintenance(work, (await work.get(ScheduleEntity, input.id)).assetId);
  return work.lock(ScheduleEntity, input);
}
