import {
  type ApprovalRule,
  type Input,
  type MatrixOperations,
  type MatrixTrial,
  type Output,
  type Page,
  reaches,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  type Call,
  filter,
  Handles,
  paginate,
  search,
  type Select,
  withinDivisions,
} from '@fairlead/service-kit';
import { Controller, type Type } from '@nestjs/common';
import { firstUnsignable } from './approval-route';
import { gapsIn } from './gaps';
import type { Matrix } from './matrix';
import { lookUpApprovers, routeUnder, ruleFor } from './routing';
import type { RuleEntity } from './rule.entity';
import { ruleShower, showRule } from './show-rules';

export function ruleQueries(matrix: Matrix): Type {
  const { operations } = matrix;

  function visibleRules({ db, caller }: Call): Select<RuleEntity> {
    const query = db.createQueryBuilder(matrix.rule, 'rule');
    withinDivisions(query, caller, 'rule.division_id', { shared: true });
    return query;
  }

  @Controller()
  class RuleQueries {
    @Handles(operations.list)
    async list(input: Input<MatrixOperations['list']>, call: Call): Promise<Page<ApprovalRule>> {
      const query = visibleRules(call);
      search(query, input.q, ['(SELECT name FROM copied_names WHERE id = rule.division_id)']);
      filter(query, { 'rule.division_id = :value': input.divisionId });

      const page = await paginate(call, query, input, { sorts: { from: 'rule.from_total' }, toRow: (rule) => rule });
      return { ...page, items: page.items.map(await ruleShower(call, page.items)) };
    }

    @Handles(operations.get)
    async get({ id }: Input<MatrixOperations['get']>, call: Call): Promise<ApprovalRule> {
      return showRule(call, await call.get(matrix.rule, id));
    }

    @Handles(operations.gaps)
    async gaps(_input: unknown, call: Call): Promise<Output<MatrixOperations['gaps']>> {
      return { gaps: gapsIn(await visibleRules(call).getMany()) };
    }

    @Handles(operations.trial)
    async trial({ amount, divisionId }: Input<MatrixOperations['trial']>, call: Call): Promise<MatrixTrial> {
      if (divisionId) assertOwnDivision(call.caller, divisionId);
      const rule = await ruleFor(call, matrix, divisionId ?? null, amount);
      if (!rule) return { rule, levels: [], unsignableLevel: null };

      const divisionIds = divisionId ? [divisionId] : [];
      const eligible = (await lookUpApprovers(call, matrix)).filter((each) => reaches(each, { divisionIds }));
      const route = await routeUnder(call, rule, eligible);
      const stuck = firstUnsignable(route);
      return {
        rule: await showRule(call, rule),
        levels: route.map(({ label, candidateIds }) => ({
          label,
          people: eligible.filter(({ id }) => candidateIds.includes(id)),
        })),
        unsignableLevel: stuck === undefined ? null : stuck + 1,
      };
    }
  }
  return RuleQueries;
}
