import { type Input, nonConformities, type NonConformity, type Page } from '@fairlead/contracts';
import { showFinding } from '@fairlead/rules';
import {
  type Call,
  type Context,
  filter,
  FOR_EVER,
  Handles,
  paginate,
  search,
  select,
  type Select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { VesselEntity } from '../../vessels/vessel.entity';
import { FindingEntity } from './finding.entity';

const IS_UNCLOSED = "record.status IN ('open', 'resolved')";

/** Those of some vessels that were not closed before a day. */
export function findingsSince(
  { db }: Context,
  vessels: readonly VesselEntity[],
  day: string,
): Promise<FindingEntity[]> {
  const where = `record.vessel_id = ANY(:ids) AND (${IS_UNCLOSED} OR record.closed_on > :day)`;
  return select(db, FindingEntity, where, { ids: vessels.map(({ id }) => id), day })
    .orderBy('record.number')
    .getMany();
}

export function unclosedFindings({ db, caller }: Context): Select<FindingEntity> {
  const query = select(db, FindingEntity, IS_UNCLOSED).orderBy('record.number');
  withinReach(query, caller, 'record');
  return query;
}

@Controller()
export class FindingQueries {
  @Handles(nonConformities.list)
  list(input: Input<typeof nonConformities.list>, call: Call): Promise<Page<NonConformity>> {
    const query = select(call.db, FindingEntity).setParameter('today', call.today);
    withinReach(query, call.caller, 'record');
    search(query, input.q, ['record.number', 'record.title', 'record.reference']);
    filter(query, {
      'record.vessel_id = :value': input.vesselId,
      "record.origin ->> 'id' = :value": input.originId,
      'record.source = :value': input.source,
      'record.grade = :value': input.grade,
      'record.status = :value': input.status,
      [`(${IS_UNCLOSED}) = :value`]: input.unclosed,
      [`(${IS_UNCLOSED} AND coalesce(record.due_on < :today, false)) = :value`]: input.overdue,
    });
    return paginate(call, query, input, {
      sorts: { number: 'record.number', dueOn: `coalesce(record.due_on, DATE '${FOR_EVER}')` },
      toRow: ({ facts }) => showFinding(facts, call.caller, call.today),
    });
  }

  @Handles(nonConformities.get)
  async get({ id }: Input<typeof nonConformities.get>, call: Call): Promise<NonConformity> {
    return showFinding((await call.get(FindingEntity, id)).facts, call.caller, call.today);
  }
}
