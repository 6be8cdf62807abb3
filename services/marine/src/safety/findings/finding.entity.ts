import {
  type ActionOf,
  type AuditFlag,
  type Easing,
  type FindingSource,
  type FindingStatus,
  type Grade,
  type Gravity,
  type NonConformity,
  type Notice,
  notice,
  type Person,
  reachOf,
  type Recipients,
  type RecordDescription,
  type Related,
  safetyNotices,
} from '@fairlead/contracts';
import { findingLifecycle, type FindingVerb, showFinding, UNCLOSED } from '@fairlead/rules';
import { Bookkeeping, type Context, type Job, type QueuedJob, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { PlacedEntity } from '../placed.entity';

export const raiseFindingWorkJob: Job = { name: 'raise-work-for-finding', tries: 25_000, longestPauseSeconds: 10 };

@Entity('non_conformities')
export class FindingEntity extends PlacedEntity {
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description: string | null = null;
  @Column('text', { nullable: true }) reference: string | null = null;
  @Column('text') source!: FindingSource;
  @Column('text') grade!: Grade;
  @Column('boolean') detention = false;
  @Column('text') status: FindingStatus = 'open';
  @Column('date') raisedOn!: string;
  @Column('jsonb', { nullable: true }) raisedBy: Person | null = null;
  @Column('date', { nullable: true }) dueOn: string | null = null;
  @Column('jsonb', { nullable: true }) origin: Related | null = null;
  /** For one that a failed answer raised: the filled form, and the key of its question. */
  @Column('uuid', { nullable: true }) @Bookkeeping() filledFormId: string | null = null;
  @Column('text', { nullable: true }) @Bookkeeping() questionKey: string | null = null;
  @Column('jsonb', { nullable: true }) owner: Person | null = null;
  @Column('text', { nullable: true }) cause: string | null = null;
  @Column('text', { nullable: true }) action: string | null = null;
  @Column('text', { nullable: true }) evidence: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() workOrderId: string | null = null;
  @Column('text', { nullable: true }) workOrderNumber: string | null = null;
  /** The asset on which a work order is still to be raised. */
  @Column('uuid', { nullable: true }) @Bookkeeping() workAssetId: string | null = null;
  @Column('jsonb', { nullable: true }) resolvedBy: Person | null = null;
  @Column('date', { nullable: true }) resolvedOn: string | null = null;
  @Column('jsonb', { nullable: true }) verifiedBy: Person | null = null;
  @Column('date', { nullable: true }) closedOn: string | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('jsonb', { nullable: true }) easing: Easing | null = null;

  get gravity(): Gravity {
    const { source, grade, detention, dueOn } = this;
    return { source, grade, detention, dueOn };
  }

  get facts(): Omit<NonConformity, 'actions' | 'overdue' | 'stopsHer'> {
    return { ...this, awaitsWorkOrder: this.workAssetId !== null };
  }

  describe(): RecordDescription<'non-conformity'> {
    const { number, title, placeName, dueOn, owner, source, status } = this;
    const expiry = {
      key: 'due',
      kind: source === 'class' ? 'condition-of-class' : 'non-conformity',
      title: `${number}, ${title} (${placeName})`,
      owner: owner ?? undefined,
    } as const;
    return {
      type: 'non-conformity',
      label: number,
      detail: [title, placeName, this.reference].filter(Boolean).join(', '),
      ...reachOf(this),
      expiries: dueOn && UNCLOSED.includes(status) ? [{ ...expiry, expiresOn: dueOn }] : [],
    };
  }

  override jobs(before: Partial<FindingEntity>): QueuedJob[] {
    return this.workAssetId && !before.workAssetId ? [{ job: raiseFindingWorkJob, id: this.id }] : [];
  }

  override notices(before: Partial<FindingEntity>, action: ActionOf<'non-conformity'>): Notice[] {
    const { number, title, placeName: place, owner, raisedBy, resolvedBy, easing, grade, detention } = this;
    const about = { number, title, place };
    const verifiers = (by: Person): Recipients => ({ permission: 'safety.verify', exceptIds: [by.id] });
    if (action === 'resolved' && resolvedBy) return [notice(safetyNotices.resolved, about, verifiers(resolvedBy))];
    if (action === 'asked-to-ease' && easing)
      return [notice(safetyNotices.easing, { ...about, easing }, verifiers(easing.by))];
    // An import creates, and tells nobody.
    if (action !== 'raised' && action !== 'changed') return [];

    const hasTurnedGrave = (grade === 'major' && before.grade !== grade) || (detention && !before.detention);
    const hasNewOwner = owner !== null && owner.id !== (before.owner ?? raisedBy)?.id;
    return [
      ...(hasTurnedGrave ? [notice(safetyNotices.stops, about, { permission: 'safety.oversee' })] : []),
      ...(hasNewOwner ? [notice(safetyNotices.owned, about, { userIds: [owner.id] })] : []),
    ];
  }
}

export async function lockFindingTo(
  verb: FindingVerb,
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<FindingEntity> {
  const finding = await work.lock(FindingEntity, input);
  findingLifecycle.assertCan(verb, finding);
  return finding;
}

export function assertSound({ raisedOn, dueOn, detention, vesselId }: FindingEntity, { latestDay }: Context): void {
  if (raisedOn > latestDay) throw refused('future-date', `${raisedOn} is in the future.`, 'raisedOn');
  if (detention && !vesselId)
    throw refused('vessel-required', 'Only a vessel can be detained. Choose her.', 'detention');
  if (dueOn && dueOn < raisedOn)
    throw refused('ends-before-start', `It can't be due before it was raised, on ${raisedOn}.`, 'dueOn');
}

export async function savedFinding(
  work: UnitOfWork,
  finding: FindingEntity,
  action?: ActionOf<'non-conformity'>,
  flag?: AuditFlag,
): Promise<NonConformity> {
  return showFinding((await work.save(finding, action, flag)).facts, work.caller, work.today);
}
