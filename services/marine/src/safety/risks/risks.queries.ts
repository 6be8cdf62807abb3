import { type Input, type Page, type RiskAssessment, riskAssessments } from '@fairlead/contracts';
import {
  type Call,
  type Context,
  filter,
  Handles,
  paginate,
  search,
  type Select,
  select,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { RiskEntity, showRisk } from './risk.entity';

/** The library is everyone's. */
export function risksInReach({ db, caller }: Context): Select<RiskEntity> {
  const query = select(db, RiskEntity);
  const unlessShared = (column: string): string => `CASE WHEN NOT record.in_library THEN ARRAY[record.${column}] END`;
  withinSharedReach(query, caller, unlessShared('division_id'), unlessShared('vessel_asset_id'));
  return query;
}

@Controller()
export class RiskQueries {
  @Handles(riskAssessments.list)
  list(input: Input<typeof riskAssessments.list>, call: Call): Promise<Page<RiskAssessment>> {
    const query = risksInReach(call).setParameter('today', call.today);
    search(query, input.q, ['record.number', 'record.title']);
    filter(query, {
      'record.vessel_id = :value': input.vesselId,
      "record.subject ->> 'id' = :value": input.subjectId,
      'record.status = :value': input.status,
      'record.in_library = :value': input.inLibrary,
      "(record.status <> 'retired' AND (record.subject IS NULL OR record.review_due_on >= :today)) = :value":
        input.current,
    });
    return paginate(call, query, input, {
      sorts: { number: 'record.number', reviewDueOn: 'record.review_due_on' },
      toRow: (risk) => showRisk(risk, call.caller),
    });
  }

  @Handles(riskAssessments.get)
  async get({ id }: Input<typeof riskAssessments.get>, call: Call): Promise<RiskAssessment> {
    return showRisk(await call.get(RiskEntity, id), call.caller);
  }
}
