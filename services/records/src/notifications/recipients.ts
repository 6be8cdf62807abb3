import { type Audience, type Colleague, holds, mayOpen, type Principal, type Recipients } from '@fairlead/contracts';

export function recipientsOf(to: Recipients, record: Audience, colleagues: readonly Colleague[]): Colleague[] {
  const { userIds, roles, standIns, permission, exceptIds, otherwise } = to;
  const isEligible = (each: Principal): boolean => mayOpen(each, record) && !exceptIds?.includes(each.id);
  const isNamed = (each: Principal): boolean =>
    (!userIds && !roles) || Boolean(userIds?.includes(each.id)) || each.roles.some((role) => roles?.includes(role));
  const mayAct = (each: Principal): boolean => !permission || holds(each, permission);
  const standsIn = ({ standsInFor = [] }: Colleague): boolean =>
    standsInFor.some((each) => isEligible(each) && isNamed(each) && mayAct(each));

  const eligible = colleagues.filter(isEligible);
  const named = eligible.filter((each) => mayAct(each) && (isNamed(each) || (standIns && standsIn(each))));
  return named.length === 0 && otherwise ? eligible.filter((each) => holds(each, otherwise)) : named;
}
