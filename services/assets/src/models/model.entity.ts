import type {
  Caller,
  ChecklistStep,
  Every,
  FittedPart,
  ModelJob,
  PlannedPart,
  RecordDescription,
  ScheduleMode,
} from '@fairlead/contracts';
import { assertCompanyWide, Joined, MasterEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** It is the whole company's, so that sisters in any division share it. Its manuals and drawings are its documents. */
@Entity('equipment_models')
export class ModelEntity extends MasterEntity {
  @Column('text', { nullable: true }) maker: string | null = null;
  @Column('text', { nullable: true }) type: string | null = null;
  @Column('jsonb') parts: FittedPart[] = [];

  describe(): RecordDescription<'equipment-model'> {
    const detail = [this.maker, this.type].filter(Boolean).join(' ') || undefined;
    return { type: 'equipment-model', label: this.label, detail, divisionIds: null };
  }
}

@Entity('model_jobs')
export class ModelJobEntity extends RecordEntity {
  @Column('uuid') modelId!: string;
  @Joined('equipment_models.name', 'model_id') modelName!: string;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description: string | null = null;
  @Column('text') kind: ModelJob['kind'] = 'preventive';
  @Column('text') mode: ScheduleMode = 'fixed';
  @Column('jsonb', { nullable: true }) every: Every | null = null;
  @Column('text', { nullable: true }) meterUnit: string | null = null;
  @Column('numeric', { nullable: true }) meterInterval: string | null = null;
  @Column('numeric', { nullable: true }) estimatedHours: string | null = null;
  @Column('jsonb') checklist: ChecklistStep[] = [];
  @Column('jsonb') parts: PlannedPart[] = [];

  describe(): RecordDescription<'model-job'> {
    return { type: 'model-job', label: `${this.title} of ${this.modelName}`, divisionIds: null };
  }
}

export function assertMayChangeModels(caller: Caller): void {
  assertCompanyWide(caller, 'change a model, which every vessel shares');
}
