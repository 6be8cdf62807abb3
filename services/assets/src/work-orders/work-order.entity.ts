import {
  type ActionOf,
  type Caller,
  type CheckedStep,
  type Deferral,
  type FailureCause,
  type Labour,
  type Missed,
  type Notice,
  type OutsideCost,
  type Person,
  reachOf,
  type RecordDescription,
  type Related,
  type WorkKind,
  type WorkOrder,
  type WorkStatus,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { UNFINISHED } from '@fairlead/rules';
import {
  askingJob,
  Bookkeeping,
  clock,
  HasLines,
  InstantColumn,
  Joined,
  LEFT_TO_THE_REQUEST_SECONDS,
  LineEntity,
  nextNumber,
  type QueuedJob,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';
import { companyOf } from '../company/copied-company.entity';
import { isVital } from '../register/criticality';
import { JobEntity } from '../schedules/job.entity';
import { workNotices } from './work-notices';

@Entity('work_order_parts')
export class PartLineEntity extends LineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('text') unitCode!: string;
  @Column('numeric') quantity!: string;
  /** Copies. Inventory owns these figures. */
  @Column('numeric') reservedQuantity = '0';
  @Column('numeric') issuedQuantity = '0';
  @Column('numeric') shortQuantity = '0';
  @Column('numeric') cost = '0';
}

/** A movement of stock that was asked for, and that inventory has yet to answer. */
export interface PartsIntent {
  /** In whose name it is asked again after an outage. */
  caller: Caller;
  /** The total to have issued, by the item's id. */
  issued: Record<string, string>;
  /** Set if the work is completed once inventory agrees. */
  completedAt: string | null;
}

export const askStoresJob = askingJob('ask-stores');

@Entity('work_orders')
@HasLines(PartLineEntity)
export class WorkOrderEntity extends JobEntity {
  @Column('text') number!: string;
  @Column('text') kind: WorkKind = 'corrective';
  @Column('text') status: WorkStatus = 'open';
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('jsonb', { nullable: true }) raisedBy: Person | null = null;
  /** Another service's record that it was raised for, such as an alarm. */
  @Column('uuid', { nullable: true }) sourceId: string | null = null;
  /** The same record, where it is no alarm. */
  @Column('jsonb', { nullable: true }) @Bookkeeping() raisedFor: Related | null = null;
  /** For a defect that a failed step raised: the work in which it was found, and the step. */
  @Column('uuid', { nullable: true }) @Bookkeeping() foundInId: string | null = null;
  @Column('text', { nullable: true }) @Bookkeeping() failedStep: string | null = null;
  @VirtualColumn('boolean', {
    query: (order) => `SELECT own.active AND (own.criticality = 'critical'
      OR ${order}.kind = 'corrective' AND ${order}.priority = 'urgent' AND ${isVital('own')})
      FROM assets AS own WHERE own.id = ${order}.asset_id`,
  })
  @Bookkeeping()
  critical = false;

  @Column('uuid', { nullable: true }) scheduleId: string | null = null;
  @Column('uuid', { nullable: true }) projectId: string | null = null;
  @Joined('projects.number', 'project_id') projectNumber: string | null = null;
  @Column('jsonb') absorbed: WorkOrder['absorbed'] = [];
  @Column('date') plannedOn!: string;
  @Column('date', { nullable: true }) dueOn: string | null = null;
  @Column('numeric', { nullable: true }) dueReading: string | null = null;
  @Column('jsonb') @Bookkeeping() missed: Missed = { count: 0, dates: [], readings: [] };
  @Column('jsonb') deferrals: Deferral[] = [];
  /** A second person has agreed that she may sail with this defect until its due date, urgent though it is. */
  @Column('boolean') @Bookkeeping() stopDeferred = false;
  /** Its meter made it due, so a correction of the meter can take its ground away. */
  @Column('boolean') @Bookkeeping() raisedByReading = false;
  @Column('boolean') inDoubt = false;

  @Column('jsonb') checklist: CheckedStep[] = [];
  @Column('jsonb') labour: Labour[] = [];
  @Column('jsonb') outsideCosts: OutsideCost[] = [];
  @Column('numeric') @Bookkeeping() labourCost = '0';
  @Column('numeric') @Bookkeeping() outsideCost = '0';
  @Column('numeric') @Bookkeeping() partsCost = '0';
  /** Copies. The journal owns these figures. */
  @Joined('work_order_billing.services', 'id') billedServices: string | null = null;
  @Joined('work_order_billing.billed_outside', 'id') billedOutside: string | null = null;
  @Column('numeric', { nullable: true }) downtimeHours: string | null = null;
  @Column('text', { nullable: true }) failureCause: FailureCause | null = null;
  @Column('text', { nullable: true }) findings: string | null = null;

  @InstantColumn({ nullable: true }) startedAt: string | null = null;
  @InstantColumn({ nullable: true }) completedAt: string | null = null;
  @Column('date', { nullable: true }) @Bookkeeping() completedOn: string | null = null;
  @Column('numeric', { nullable: true }) completedReading: string | null = null;
  @Column('jsonb', { nullable: true }) completedBy: Person | null = null;
  @Column('jsonb', { nullable: true }) signedOffBy: Person | null = null;
  /** How work with a due point ended. Null for work without one, and for work that was called off before it. */
  @Column('text', { nullable: true }) outcome: 'on-time' | 'late' | 'skipped' | null = null;
  /** It was completed once, so completing it again moves no schedule on. */
  @Column('boolean') @Bookkeeping() planAdvanced = false;

  /** For open work that was imported. History keeps its old number as its own. */
  @Column('text', { nullable: true }) formerNumber: string | null = null;
  /** It was completed in an earlier system. Its cost is reported, and never posted. */
  @Column('boolean') @Bookkeeping() isHistory = false;
  @Column('numeric', { nullable: true }) pastHours: string | null = null;
  @Column('text', { nullable: true }) pastWorker: string | null = null;

  lines: PartLineEntity[] = [];
  @Column('boolean') @Bookkeeping() short = false;
  /** Rises with each change of its parts, so that inventory can tell a late request from a new one. */
  @Column('integer') @Bookkeeping() partsRevision = 0;
  @Column('integer') @Bookkeeping() answeredRevision = 0;
  /** The version of inventory's row that the copied figures come from. */
  @Column('integer') @Bookkeeping() progressVersion = 0;
  @Column('jsonb', { nullable: true }) @Bookkeeping() intent: PartsIntent | null = null;
  @Column('text', { nullable: true }) partsRefusal: string | null = null;
  @Column('text', { nullable: true }) @Bookkeeping() partsRefusalCode: string | null = null;

  get parts(): PartLineEntity[] {
    return this.lines;
  }

  get isUnfinished(): boolean {
    return UNFINISHED.includes(this.status);
  }

  get hasIssuedParts(): boolean {
    return this.lines.some(({ issuedQuantity }) => decimal(issuedQuantity).greaterThan(0));
  }

  /** Nobody has begun it, so nothing is lost if it gives way. */
  get isUntouched(): boolean {
    const isWrittenUp =
      this.checklist.some(({ result, reading }) => result ?? reading) ||
      this.labour.length + this.outsideCosts.length > 0;
    return this.status === 'open' && !this.intent && !this.hasIssuedParts && !isWrittenUp;
  }

  get isDeferred(): boolean {
    return this.deferrals.some(({ status, toDate, toReading }) => status === 'approved' && (toDate ?? toReading));
  }

  get isUrgentDefect(): boolean {
    return this.kind === 'corrective' && this.priority === 'urgent';
  }

  /** It stops her, or will once it is overdue. So nobody eases or cancels it alone. */
  get isGuarded(): boolean {
    return this.critical && (this.dueOn ?? this.dueReading) !== null;
  }

  get pendingDeferral(): Deferral | undefined {
    return this.isUnfinished ? this.deferrals.find(({ status }) => status === 'pending') : undefined;
  }

  get awaitsSignOff(): boolean {
    return this.status === 'completed' && this.needsSignOff && this.signedOffBy === null;
  }

  describe(): RecordDescription<'work-order'> {
    return {
      type: 'work-order',
      label: this.number,
      detail: [this.title, this.assetName, this.formerNumber].filter(Boolean).join(', '),
      ...reachOf(this),
    };
  }

  override jobs({ partsRevision = 0 }: Partial<WorkOrderEntity>): QueuedJob[] {
    if (this.partsRevision === partsRevision) return [];
    return [{ job: askStoresJob, id: this.id, delaySeconds: this.intent ? LEFT_TO_THE_REQUEST_SECONDS : 0 }];
  }

  override notices(before: Partial<WorkOrderEntity>, action: ActionOf<'work-order'>): Notice[] {
    return workNotices(this, before, action);
  }
}

export async function numberAndSave(work: UnitOfWork, order: WorkOrderEntity): Promise<WorkOrderEntity> {
  const { timeZone, numbering } = await companyOf(work);
  // Work from an earlier system keeps its number, which may be one that the series has yet to give.
  do order.number = await nextNumber(work, 'WO', clock.today(timeZone), numbering);
  while (await select(work.db, WorkOrderEntity, { number: order.number, isHistory: true }).getExists());
  return work.save(order, 'raised');
}
