import { type Colleague, reaches, users } from '@fairlead/contracts';
import { type Call, clock, type Context, loadWhere, type Memory, personOf, refused } from '@fairlead/service-kit';
import type { ApprovableEntity } from './approvable.entity';
import { firstUnsignable, planRoute, type RouteStep } from './approval-route';
import type { Matrix } from './matrix';
import type { RuleEntity } from './rule.entity';
import { namesIn } from './show-rules';
import { routeToNextStep } from './signing';

const approversMemory: Memory<Colleague[]> = {
  source: 'identity',
  recordTypes: ['user', 'role', 'delegation', 'company'],
};

export async function lookUpApprovers(call: Call, { permission }: Matrix): Promise<Colleague[]> {
  // Who stands in for whom goes by the day.
  const key = `${permission} ${call.latestDay}`;
  const found = await call.remembered(approversMemory, [key], async () => [
    [key, await call.ask(users.holding, { permission })],
  ]);
  return found.flat();
}

/** A division's own rule beats the general one. */
export async function ruleFor(
  { db }: Context,
  matrix: Matrix,
  divisionId: string | null,
  amount: string,
): Promise<RuleEntity | null> {
  const inBand = `(record.division_id = $1 OR record.division_id IS NULL)
    AND numrange(record.from_total, record.to_total) @> CAST($2 AS numeric)`;
  const rules = await loadWhere(db, matrix.rule, inBand, [divisionId, amount]);
  return rules.find((rule) => rule.divisionId !== null) ?? rules[0] ?? null;
}

/** The lowest band from a document's own upwards that someone signs. Its own, where nobody signs any. */
async function signedRuleFrom(context: Context, document: ApprovableEntity, own: RuleEntity): Promise<RuleEntity> {
  let rule: RuleEntity | null = own;
  while (rule?.levels.every(({ overBudget }) => overBudget)) {
    rule = rule.to === null ? null : await ruleFor(context, document.matrix, document.divisionId, rule.to);
  }
  return rule ?? own;
}

export async function routeUnder(
  context: Context,
  rule: RuleEntity,
  eligible: Colleague[],
  isOverBudget = false,
): Promise<RouteStep[]> {
  const nameOf = await namesIn(context, [rule]);
  const levels = rule.levels
    .filter(({ overBudget }) => isOverBudget || !overBudget)
    .map(({ userIds, role }) => ({
      role,
      users: userIds.map((id) => ({ id, name: nameOf(id) })),
    }));
  return planRoute(levels, eligible);
}

/**
 * Gives a document its route for an amount in the base currency, and puts it before the first signers, if any. An amount
 * that is `understated`, as by a line with no price, does not pass unsigned for being small. One that was not
 * set against its budget counts as over it.
 */
export async function submitForApproval(
  context: Context,
  document: ApprovableEntity,
  amount: string,
  approvers: Colleague[],
  { understated = false, overBudget = true } = {},
): Promise<void> {
  const { caller } = context;
  const { matrix, divisionId, divisionName } = document;
  const rule = await ruleFor(context, matrix, divisionId, amount);
  if (!rule) {
    const uncovered = `${amount} ${caller.company.baseCurrency}${divisionName ? ` in ${divisionName}` : ''}`;
    const remedy = `Ask an administrator to add one to the ${matrix.name}.`;
    throw refused('no-approval-rule', `No approval rule covers ${uncovered}. ${remedy}`);
  }

  document.requesterIds = [...new Set([...document.requesterIds, caller.id])];
  const eligible = approvers.filter(
    (each) => !document.requesterIds.includes(each.id) && reaches(each, document.describe()),
  );
  const route = await routeUnder(
    context,
    understated ? await signedRuleFrom(context, document, rule) : rule,
    eligible,
    overBudget,
  );
  const stuck = firstUnsignable(route);
  if (stuck !== undefined) {
    throw refused(
      'no-eligible-approver',
      `Nobody can sign level ${stuck + 1} (${route[stuck]?.label ?? ''}). A signer must be active, may approve ` +
        `in this ${matrix.noun}'s division, did not raise or submit it, and signs one level only. ` +
        `Ask an administrator to name someone else in the ${matrix.name}, or to give someone the role.`,
    );
  }

  document.submittedBy = personOf(caller);
  document.submittedAt = clock.instant();
  document.approvals = route;
  routeToNextStep(document);
}
