import {
  type ApprovalRule,
  type Colleague,
  type Input,
  type MasterReference,
  type MatrixOperations,
  type Output,
  users,
} from '@fairlead/contracts';
import { decimal, toPrice } from '@fairlead/money';
import {
  assertOwn,
  assign,
  type Call,
  copyNames,
  Handles,
  known,
  lookUpDivision,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller, type Type } from '@nestjs/common';
import type { Matrix } from './matrix';
import type { RuleEntity } from './rule.entity';
import { showRule } from './show-rules';

type Changes = Omit<Input<MatrixOperations['update']>, 'id' | 'version'>;
type Named = (Colleague | MasterReference)[];

export function ruleHandlers({ operations, rule: Rule }: Matrix): Type {
  async function lookUpNamed(changes: Changes & { id?: string }, call: Call): Promise<Named> {
    const { id: ruleId, levels = [] } = changes;
    const division = await lookUpDivision(changes, call, ruleId ? await call.get(Rule, ruleId) : undefined);
    const ids = levels.flatMap(({ userIds = [] }) => userIds);
    const people = ids.length > 0 ? await call.ask(users.lookUp, { ids }) : [];

    const byId = new Map(people.map((person) => [person.id, person]));
    levels.forEach(({ userIds = [] }, at) =>
      userIds.forEach((id) => known(byId.get(id), 'user', `levels.${at}.userIds`)),
    );
    return division ? [...people, division] : people;
  }

  async function lockOwnRule(work: UnitOfWork, which: { id: string; version?: number }): Promise<RuleEntity> {
    const rule = await work.lock(Rule, which);
    assertOwn(work.caller, { divisionId: rule.divisionId, vesselAssetId: null });
    return rule;
  }

  @Controller()
  class RuleHandlers {
    @Handles(operations.create, lookUpNamed)
    create(draft: Input<MatrixOperations['create']>, work: UnitOfWork, named: Named): Promise<ApprovalRule> {
      return saveRule(work, new Rule(), draft, named);
    }

    @Handles(operations.update, lookUpNamed)
    async update(input: Input<MatrixOperations['update']>, work: UnitOfWork, named: Named): Promise<ApprovalRule> {
      return saveRule(work, await lockOwnRule(work, input), input, named);
    }

    @Handles(operations.remove)
    async remove(
      input: Input<MatrixOperations['remove']>,
      work: UnitOfWork,
    ): Promise<Output<MatrixOperations['remove']>> {
      await work.remove(await lockOwnRule(work, input));
      return {};
    }
  }
  return RuleHandlers;
}

async function saveRule(
  work: UnitOfWork,
  rule: RuleEntity,
  { divisionId, from, to, levels }: Changes,
  named: Named,
): Promise<ApprovalRule> {
  const { baseCurrency } = work.caller.company;
  assign(rule, {
    divisionId,
    from: from && toPrice(from, baseCurrency),
    to: to && toPrice(to, baseCurrency),
    levels: levels?.map(({ userIds, role, overBudget }) => ({
      userIds: [...new Set(userIds)],
      role: role ?? null,
      ...(overBudget && { overBudget }),
    })),
  });
  assertOwn(work.caller, { divisionId: rule.divisionId, vesselAssetId: null });
  if (rule.to !== null && decimal(rule.to).lte(rule.from)) {
    throw refused('empty-band', `The upper limit must be above ${rule.from}, or left empty.`, 'to');
  }
  await assertBandIsFree(work, rule);

  await copyNames(work, named);
  return showRule(work, await work.save(rule));
}

async function assertBandIsFree(work: UnitOfWork, rule: RuleEntity): Promise<void> {
  const { id, divisionId, from, to } = rule;
  await work.lockName('approval matrix');
  const other = await work.db
    .createQueryBuilder<RuleEntity>(rule.constructor, 'rule')
    .where('rule.id <> :id AND rule.division_id IS NOT DISTINCT FROM :divisionId', { id, divisionId })
    .andWhere('numrange(rule.from_total, rule.to_total) && numrange(:from, :to)', { from, to })
    .getOne();
  if (other) {
    throw refused('overlapping-band', `This overlaps the rule for ${other.band}. Narrow one of the two.`, 'from');
  }
}
