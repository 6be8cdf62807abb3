import type { Person, Priority } from '@fairlead/contracts';
import { Joined } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import { AssetRecordEntity } from '../register/asset-record.entity';

/** What a schedule and a work order both say of the job. */
export abstract class JobEntity extends AssetRecordEntity {
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description: string | null = null;
  @Column('text') priority: Priority = 'normal';
  @Column('jsonb', { nullable: true }) assignee: Person | null = null;
  @Column('numeric', { nullable: true }) estimatedHours: string | null = null;
  @Column('boolean') needsSignOff = false;
  @Column('uuid', { nullable: true }) formId: string | null = null;
  @Column('boolean') needsRiskAssessment = false;
  @Column('uuid', { nullable: true }) warehouseId: string | null = null;
  @Column('text', { nullable: true }) warehouseName: string | null = null;

  @Column('uuid', { nullable: true }) meterId: string | null = null;
  @Joined('meters.unit', 'meter_id') meterUnit: string | null = null;
  @Joined('meters.lifetime', 'meter_id') meterLifetime: string | null = null;

  likeJob({ title, description, priority, assignee, estimatedHours, needsSignOff, ...job }: JobEntity): this {
    const store = { warehouseId: job.warehouseId, warehouseName: job.warehouseName };
    const demands = { formId: job.formId, needsRiskAssessment: job.needsRiskAssessment };
    return Object.assign(this, {
      title,
      description,
      priority,
      assignee,
      estimatedHours,
      needsSignOff,
      ...store,
      ...demands,
    });
  }
}
