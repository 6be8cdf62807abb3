import { type ApprovalRule, approvalRules, holds, type Input, isLimited, type Page } from '@fairlead/contracts';
import { type Call, type Context, filter, Handles, paginate, search, withinDivisions } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { describeSigners } from '../purchase-orders/approval-route';
import { ApprovalRuleEntity } from './approval-rule.entity';

@Controller()
export class ApprovalRuleQueries {
  @Handles(approvalRules.list)
  async list(input: Input<typeof approvalRules.list>, call: Call): Promise<Page<ApprovalRule>> {
    const query = call.db.createQueryBuilder(ApprovalRuleEntity, 'rule');
    withinDivisions(query, call.caller, 'rule.division_id', { shared: true });
    search(query, input.q, ['(SELECT name FROM copied_names WHERE id = rule.division_id)']);
    filter(query, { 'rule.division_id = :value': input.divisionId });

    const page = await paginate(call, query, input, { sorts: { from: 'rule.from_total' }, toRow: (rule) => rule });
    return { ...page, items: page.items.map(await ruleShower(call, page.items)) };
  }

  @Handles(approvalRules.get)
  async get({ id }: Input<typeof approvalRules.get>, call: Call): Promise<ApprovalRule> {
    const rule = await call.get(ApprovalRuleEntity, id);
    const show = await ruleShower(call, [rule]);
    return show(rule);
  }
}

/** A division's own rule beats the general one. */
export function ruleFor({ db }: Context, divisionId: string | null, total: string): Promise<ApprovalRuleEntity | null> {
  return db
    .createQueryBuilder(ApprovalRuleEntity, 'rule')
    .where('(rule.division_id = :divisionId OR rule.division_id IS NULL)', { divisionId })
    .andWhere('numrange(rule.from_total, rule.to_total) @> CAST(:total AS numeric)', { total })
    .orderBy('rule.division_id', 'ASC', 'NULLS LAST')
    .limit(1)
    .getOne();
}

/** Loads the names of the people and divisions that the rules mention, all at once. */
export async function namesIn({ db }: Context, rules: ApprovalRuleEntity[]): Promise<(id: string) => string> {
  const ids = rules.flatMap(({ divisionId, levels }) => [divisionId, ...levels.flatMap(({ userIds }) => userIds)]);
  const rows = await db.query<{ id: string; name: string }[]>('SELECT id, name FROM copied_names WHERE id = ANY($1)', [
    ids,
  ]);
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? '';
}

export async function ruleShower(
  context: Context,
  rules: ApprovalRuleEntity[],
): Promise<(rule: ApprovalRuleEntity) => ApprovalRule> {
  const { caller } = context;
  const nameOf = await namesIn(context, rules);

  return (rule) => {
    const levels = rule.levels.map((level) => ({
      ...level,
      users: level.userIds.map((id) => ({ id, name: nameOf(id) })),
    }));
    const mayChange = holds(caller, 'approval-rule.write') && (rule.divisionId !== null || !isLimited(caller));
    return {
      ...rule,
      divisionName: rule.divisionId && nameOf(rule.divisionId),
      levels,
      signedBy: levels.map(describeSigners).join(', then ') || 'Approved on submission',
      actions: mayChange ? ['edit', 'remove'] : [],
    };
  };
}
