import {
  type ApprovalRule,
  approvalRules,
  type Colleague,
  type Input,
  type MasterReference,
  type Output,
  users,
} from '@fairlead/contracts';
import { decimal, toPrice } from '@fairlead/money';
import {
  assertOwnDivision,
  assign,
  type Call,
  copyNames,
  Handles,
  known,
  lookUpDivision,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ApprovalRuleEntity } from './approval-rule.entity';
import { ruleShower } from './approval-rules.queries';

type Changes = Omit<Input<typeof approvalRules.update>, 'id' | 'version'>;
type Named = (Colleague | MasterReference)[];

async function lookUpNamed(changes: Changes & { id?: string }, call: Call): Promise<Named> {
  const { id: ruleId, levels = [] } = changes;
  const division = await lookUpDivision(changes, call, ruleId ? await call.get(ApprovalRuleEntity, ruleId) : undefined);
  const ids = levels.flatMap(({ userIds = [] }) => userIds);
  const people = ids.length > 0 ? await call.ask(users.lookUp, { ids }) : [];

  const byId = new Map(people.map((person) => [person.id, person]));
  levels.forEach(({ userIds = [] }, at) =>
    userIds.forEach((id) => known(byId.get(id), 'user', `levels.${at}.userIds`)),
  );
  return division ? [...people, division] : people;
}

@Controller()
export class ApprovalRuleHandlers {
  @Handles(approvalRules.create, lookUpNamed)
  create(draft: Input<typeof approvalRules.create>, work: UnitOfWork, named: Named): Promise<ApprovalRule> {
    return saveRule(work, new ApprovalRuleEntity(), draft, named);
  }

  @Handles(approvalRules.update, lookUpNamed)
  async update(input: Input<typeof approvalRules.update>, work: UnitOfWork, named: Named): Promise<ApprovalRule> {
    return saveRule(work, await lockOwnRule(work, input), input, named);
  }

  @Handles(approvalRules.remove)
  async remove(
    input: Input<typeof approvalRules.remove>,
    work: UnitOfWork,
  ): Promise<Output<typeof approvalRules.remove>> {
    await work.remove(await lockOwnRule(work, input));
    return {};
  }
}

async function lockOwnRule(work: UnitOfWork, which: { id: string; version?: number }): Promise<ApprovalRuleEntity> {
  const rule = await work.lock(ApprovalRuleEntity, which);
  assertOwnDivision(work.caller, rule.divisionId);
  return rule;
}

async function saveRule(
  work: UnitOfWork,
  rule: ApprovalRuleEntity,
  { divisionId, from, to, levels }: Changes,
  named: Named,
): Promise<ApprovalRule> {
  const { baseCurrency } = work.caller.company;
  assign(rule, {
    divisionId,
    from: from && toPrice(from, baseCurrency),
    to: to && toPrice(to, baseCurrency),
    levels: levels?.map(({ userIds, role }) => ({ userIds: [...new Set(userIds)], role: role ?? null })),
  });
  assertOwnDivision(work.caller, rule.divisionId);
  if (rule.to !== null && decimal(rule.to).lte(rule.from)) {
    throw refused('empty-band', `The upper limit must be above ${rule.from}, or left empty.`, 'to');
  }
  await assertBandIsFree(work, rule);

  await copyNames(work, named);
  await work.save(rule);
  const show = await ruleShower(work, [rule]);
  return show(rule);
}

async function assertBandIsFree(work: UnitOfWork, { id, divisionId, from, to }: ApprovalRuleEntity): Promise<void> {
  await work.lockName('approval matrix');
  const other = await work.db
    .createQueryBuilder(ApprovalRuleEntity, 'rule')
    .where('rule.id <> :id AND rule.division_id IS NOT DISTINCT FROM :divisionId', { id, divisionId })
    .andWhere('numrange(rule.from_total, rule.to_total) && numrange(:from, :to)', { from, to })
    .getOne();
  if (other) {
    throw refused('overlapping-band', `This overlaps the rule for ${other.band}. Narrow one of the two.`, 'from');
  }
}
