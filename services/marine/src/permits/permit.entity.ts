import {
  type ActionOf,
  inWords,
  type KeptGasTest,
  type Notice,
  notice,
  type PermitCheck,
  permitInWords,
  type PermitKind,
  permitNotices,
  type PermitStatus,
  type Person,
  reachOf,
  type RecordDescription,
  type SpaceEntry,
} from '@fairlead/contracts';
import { Bookkeeping, InstantColumn, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { VesselRecordEntity } from '../vessels/vessel-record.entity';

@Entity('permit_types')
export class PermitTypeEntity extends RecordEntity {
  @Column('text') kind!: PermitKind;
  @Column('integer') longestHours!: number;
  @Column('boolean') needsGasTest!: boolean;
  @Column('text', { array: true }) clashesWith!: PermitKind[];
  @Column('text', { array: true }) checklist!: string[];
  @Column('uuid', { nullable: true }) formId: string | null = null;
  @Column('boolean') needsRiskAssessment = false;

  describe(): RecordDescription<'permit-type'> {
    const label = `Permits for ${inWords(this.kind).toLowerCase()}`;
    return { type: 'permit-type', label, divisionIds: null };
  }
}

@Entity('permits')
export class PermitEntity extends VesselRecordEntity {
  @Column('text') number!: string;
  @Column('text') kind!: PermitKind;
  @Column('text') status: PermitStatus = 'draft';
  @Column('text') title!: string;
  @Column('text', { nullable: true }) location: string | null = null;
  @Column('text', { nullable: true }) precautions: string | null = null;
  @InstantColumn() startsAt!: string;
  @InstantColumn() endsAt!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() workOrderId: string | null = null;
  @Column('text', { nullable: true }) workOrderNumber: string | null = null;
  @Column('text', { nullable: true }) attendant: string | null = null;
  @Column('jsonb') checklist: PermitCheck[] = [];
  @Column('boolean') needsGasTest = false;
  @Column('uuid', { nullable: true }) formId: string | null = null;
  @Column('boolean') needsRiskAssessment = false;
  /** In the order in which they were taken. */
  @Column('jsonb') gasTests: KeptGasTest[] = [];
  @Column('jsonb') @Bookkeeping() entries: SpaceEntry[] = [];
  @Column('text', { array: true }) inside: string[] = [];
  /** All who wrote or requested it. None of them may approve it. */
  @Column('uuid', { array: true }) @Bookkeeping() authorIds: string[] = [];
  @Column('jsonb', { nullable: true }) requestedBy: Person | null = null;
  @Column('jsonb', { nullable: true }) approvedBy: Person | null = null;
  @Column('jsonb', { nullable: true }) closedBy: Person | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;

  get isEntry(): boolean {
    return this.kind === 'enclosed-entry';
  }

  describe(): RecordDescription<'permit'> {
    return {
      type: 'permit',
      label: this.number,
      detail: permitInWords(this),
      ...reachOf(this),
    };
  }

  override notices(_before: object, action: ActionOf<'permit'>): Notice[] {
    const { number, kind, vesselName, title, authorIds, inside } = this;
    const work = { number, kind, vesselName, title };
    if (action === 'failed-a-gas-test') {
      const faults = this.gasTests.find((test) => test.number === this.gasTests.length)?.faults ?? [];
      return [
        notice(
          permitNotices.gasTestFailed,
          { ...work, faults, inside, isSuspended: this.status === 'suspended' },
          { userIds: this.approvedBy ? [this.approvedBy.id] : [], roles: ['master'], otherwise: 'permit.approve' },
        ),
      ];
    }
    if (action === 'requested') {
      return [notice(permitNotices.requested, work, { permission: 'permit.approve', exceptIds: authorIds })];
    }
    if (action !== 'approved' && action !== 'rejected') return [];
    return [notice(permitNotices.decided, { ...work, outcome: action }, { userIds: authorIds })];
  }
}
