import { isDeepStrictEqual } from 'node:util';
import { type ActionOf, type Input, type RiskAssessment, riskAssessments } from '@fairlead/contracts';
import { assessed, riskLifecycle, type RiskVerb } from '@fairlead/rules';
import { assign, Handles, nextNumber, personOf, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lookUpWorkPlace, type WorkPlace } from '../work-place';
import { RiskEntity, showRisk, whyNot } from './risk.entity';

type Of<Verb extends keyof typeof riskAssessments> = Input<(typeof riskAssessments)[Verb]>;

async function change(
  verb: RiskVerb,
  work: UnitOfWork,
  input: { id: string; version?: number },
  action: ActionOf<'risk-assessment'> | undefined,
  apply: (risk: RiskEntity) => unknown,
): Promise<RiskAssessment> {
  const risk = await work.lock(RiskEntity, input);
  riskLifecycle.assertCan(verb, risk);
  const problem = whyNot(verb, risk, work.caller);
  if (problem) throw problem;
  apply(risk);
  return showRisk(await work.save(risk, action), work.caller);
}

export function reassess(
  { today, caller }: UnitOfWork,
  risk: RiskEntity,
  { title = risk.title, hazards = risk.hazards }: Pick<Of<'update'>, 'title' | 'hazards'>,
): RiskEntity {
  if (isDeepStrictEqual([title, hazards], [risk.title, risk.hazards])) return risk;
  return assign(risk.reviewed(today), { ...assessed(hazards, risk.status), title, assessedBy: personOf(caller) });
}

@Controller()
export class RiskHandlers {
  @Handles(riskAssessments.create, lookUpWorkPlace)
  async create(
    { title, hazards }: Of<'create'>,
    work: UnitOfWork,
    { place, subject }: WorkPlace,
  ): Promise<RiskAssessment> {
    const risk = assign(new RiskEntity().placed(place).reviewed(work.today), {
      ...assessed(hazards),
      id: work.stepRecordId,
      title,
      subject,
      inLibrary: !place.vesselId && !subject,
      assessedBy: personOf(work.caller),
      number: await nextNumber(work, 'RA', work.today),
    });
    return showRisk(await work.save(risk), work.caller);
  }

  @Handles(riskAssessments.update)
  update({ title, hazards, ...input }: Of<'update'>, work: UnitOfWork): Promise<RiskAssessment> {
    return change('edit', work, input, undefined, (risk) => reassess(work, risk, { title, hazards }));
  }

  @Handles(riskAssessments.review)
  review(input: Of<'review'>, work: UnitOfWork): Promise<RiskAssessment> {
    return change('review', work, input, 'reviewed', (risk) =>
      assign(risk.reviewed(work.today), { ...assessed(risk.hazards), assessedBy: personOf(work.caller) }),
    );
  }

  @Handles(riskAssessments.approve)
  approve(input: Of<'approve'>, work: UnitOfWork): Promise<RiskAssessment> {
    return change('approve', work, input, 'approved', (risk) =>
      assign(risk, { status: 'in-force', approvedBy: personOf(work.caller) }),
    );
  }

  @Handles(riskAssessments.reject)
  reject({ reason, ...input }: Of<'reject'>, work: UnitOfWork): Promise<RiskAssessment> {
    return change('reject', work, input, 'rejected', (risk) => assign(risk, { status: 'rejected', reason }));
  }

  @Handles(riskAssessments.retire)
  retire(input: Of<'retire'>, work: UnitOfWork): Promise<RiskAssessment> {
    return change('retire', work, input, 'retired', (risk) => assign(risk, { status: 'retired' }));
  }
}
