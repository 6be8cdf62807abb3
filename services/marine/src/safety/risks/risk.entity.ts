import {
  type ActionOf,
  type Caller,
  type Hazard,
  holds,
  isLimited,
  isLimitedToVessels,
  type Notice,
  notice,
  type Person,
  reachOf,
  type RecordDescription,
  type Related,
  type RiskAssessment,
  type RiskStatus,
  safetyNotices,
} from '@fairlead/contracts';
import { reviewDueAfter, riskLifecycle, type RiskVerb } from '@fairlead/rules';
import { forbidden, type Problem } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { PlacedEntity } from '../placed.entity';

@Entity('risk_assessments')
export class RiskEntity extends PlacedEntity {
  @Column('text') title!: string;
  @Column('text') status: RiskStatus = 'in-force';
  @Column('boolean') inLibrary = false;
  @Column('jsonb', { nullable: true }) subject: Related | null = null;
  @Column('jsonb') hazards: Hazard[] = [];
  @Column('integer') riskBefore!: number;
  @Column('integer') riskAfter!: number;
  @Column('jsonb') assessedBy!: Person;
  @Column('jsonb', { nullable: true }) approvedBy: Person | null = null;
  @Column('date') reviewedOn!: string;
  @Column('date') reviewDueOn!: string;
  @Column('text', { nullable: true }) reason: string | null = null;

  reviewed(day: string): this {
    return Object.assign(this, { reviewedOn: day, reviewDueOn: reviewDueAfter(day) });
  }

  /** One for a single piece of work ends with that work, so nobody is reminded to review it. */
  describe(): RecordDescription<'risk-assessment'> {
    const { number, title, inLibrary, subject, status, reviewDueOn, assessedBy } = this;
    return {
      type: 'risk-assessment',
      label: number,
      detail: title,
      ...(inLibrary ? { divisionIds: null } : reachOf(this)),
      expiries:
        status === 'retired' || subject
          ? []
          : [
              {
                key: 'review',
                kind: 'risk-review',
                title: `${number}, ${title}`,
                expiresOn: reviewDueOn,
                owner: assessedBy,
              },
            ],
    };
  }

  override notices(before: Partial<RiskEntity>, action: ActionOf<'risk-assessment'>): Notice[] {
    const { number, title, status, assessedBy, inLibrary, placeName } = this;
    const about = { number, title, place: inLibrary ? 'The library' : placeName };
    if (action === 'approved' || action === 'rejected')
      return [notice(safetyNotices.riskDecided, { ...about, outcome: action }, { userIds: [assessedBy.id] })];
    const isSentAshore = status === 'awaiting-approval' && before.status !== status;
    return isSentAshore
      ? [notice(safetyNotices.highRisk, about, { permission: 'safety.oversee', exceptIds: [assessedBy.id] })]
      : [];
  }
}

/** Why someone whose roles allow a verb still may not use it. */
export function whyNot(
  verb: RiskVerb,
  { number, inLibrary, assessedBy, status }: RiskEntity,
  caller: Caller,
): Problem | undefined {
  if (inLibrary && isLimited(caller))
    return forbidden('whole-fleet', 'The library is for the whole fleet. Ask someone who works across the company.');
  const isDecidedAshore = verb === 'approve' || verb === 'reject' || (verb === 'retire' && status !== 'in-force');
  if (isDecidedAshore && (isLimitedToVessels(caller) || !holds(caller, 'safety.oversee')))
    return forbidden('ashore-only', `${number} waits for a decision ashore.`);
  if (verb === 'approve' && assessedBy.id === caller.id)
    return forbidden('own-assessment', `You assessed ${number}, so someone else must approve it.`);
  return undefined;
}

export function showRisk(risk: RiskEntity, caller: Caller): RiskAssessment {
  return { ...risk, actions: riskLifecycle.actionsFor(risk, caller).filter((verb) => !whyNot(verb, risk, caller)) };
}
