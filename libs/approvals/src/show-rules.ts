import { type ApprovalRule, holds, isLimited } from '@fairlead/contracts';
import { type Context, copiedNames } from '@fairlead/service-kit';
import { describeSigners } from './approval-route';
import type { RuleEntity } from './rule.entity';

/** Loads the names of the people and divisions that the rules mention, all at once. */
export async function namesIn(context: Context, rules: RuleEntity[]): Promise<(id: string) => string> {
  const ids = rules.flatMap(({ divisionId, levels }) => [divisionId, ...levels.flatMap(({ userIds }) => userIds)]);
  const names = await copiedNames(context, ids);
  return (id) => names.get(id)?.name ?? '';
}

export async function ruleShower(context: Context, rules: RuleEntity[]): Promise<(rule: RuleEntity) => ApprovalRule> {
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
      signedBy:
        levels
          .map((level) => `${describeSigners(level)}${level.overBudget ? ' if over budget' : ''}`)
          .join(', then ') || 'Approved on submission',
      actions: mayChange ? ['edit', 'remove'] : [],
    };
  };
}

export async function showRule(context: Context, rule: RuleEntity): Promise<ApprovalRule> {
  return (await ruleShower(context, [rule]))(rule);
}
