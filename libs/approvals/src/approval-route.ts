import { type ApprovalStep, inWords, type Person } from '@fairlead/contracts';

export type Decision = NonNullable<ApprovalStep['decision']>;

type Signers = Pick<ApprovalStep, 'users' | 'role'>;

export interface RouteStep extends ApprovalStep {
  /** Who could sign on the day of submission. Whoever gets the step's role later can sign too. */
  candidateIds: string[];
}

interface Approver {
  id: string;
  roles: readonly string[];
}

export function describeSigners({ users, role }: Signers): string {
  const names = [...users.map(({ name }) => name), ...(role ? [`any ${inWords(role).toLowerCase()}`] : [])];
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}

/** How a step names its signers, in a form that the database can match against `signerKeysOf`. */
export function signerKeysFor({ users, role }: Signers): string[] {
  return signerKeys(
    users.map(({ id }) => id),
    role ? [role] : [],
  );
}

export function signerKeysOf({ id, roles }: Approver): string[] {
  return signerKeys([id], roles);
}

function signerKeys(userIds: readonly string[], roles: readonly string[]): string[] {
  return [...userIds.map((id) => `user:${id}`), ...roles.map((role) => `role:${role}`)];
}

export function isAskedOf(step: Signers, approver: Approver): boolean {
  return signerKeysFor(step).some((key) => signerKeysOf(approver).includes(key));
}

export function planRoute(levels: readonly Signers[], eligible: readonly Approver[]): RouteStep[] {
  return levels.map(({ users, role }) => ({
    users,
    role,
    label: describeSigners({ users, role }),
    decision: null,
    candidateIds: eligible.filter((approver) => isAskedOf({ users, role }, approver)).map(({ id }) => id),
  }));
}

/**
 * Nobody signs two levels, so each needs a person of its own. Returns the index of the first level that can't
 * have one, however the earlier levels are shared out.
 */
export function firstUnsignable(steps: readonly RouteStep[], without: readonly string[] = []): number | undefined {
  const stepOf = new Map<string, RouteStep>();

  const findSigner = (step: RouteStep, tried: Set<string>): boolean =>
    step.candidateIds.some((id) => {
      if (tried.has(id)) return false;
      tried.add(id);
      const taken = stepOf.get(id);
      if (taken && !findSigner(taken, tried)) return false;
      stepOf.set(id, step);
      return true;
    });

  const index = steps.findIndex((step) => !findSigner(step, new Set(without)));
  return index === -1 ? undefined : index;
}

export function waitingStep(route: readonly RouteStep[]): RouteStep | undefined {
  return route.find(({ decision }) => decision === null);
}

/** A stand-in's signature is also that of the approver for whom they signed. */
export function signerIds(route: readonly RouteStep[]): string[] {
  return route.flatMap(({ decision }) => [decision?.by, decision?.for]).flatMap((person) => person?.id ?? []);
}

/** Those who would leave a later level with nobody, were they to sign the waiting one. */
export function neededLater(route: readonly RouteStep[]): string[] {
  const [waiting, ...later] = route.filter(({ decision }) => decision === null);
  const signed = signerIds(route);
  return waiting?.candidateIds.filter((id) => firstUnsignable(later, [...signed, id]) !== undefined) ?? [];
}

/** Whether an unsigned step names someone, or has nobody else in its role. */
export function waitsOn({ decision, users, candidateIds }: RouteStep, userId: string): boolean {
  const isOnlyCandidate = candidateIds.length === 1 && candidateIds[0] === userId;
  return decision === null && (isOnlyCandidate || users.some(({ id }) => id === userId));
}

/** The route with a successor on each step that waits on a leaver. Undefined if it could then not be finished. */
export function reassignedRoute(
  route: readonly RouteStep[],
  leaverId: string,
  { id, name }: Person,
): RouteStep[] | undefined {
  const next = route.map((step) => {
    if (step.decision) return step;
    const candidateIds = step.candidateIds.filter((each) => each !== leaverId);
    if (!waitsOn(step, leaverId)) return { ...step, candidateIds };

    const users = [...step.users.filter((user) => user.id !== leaverId && user.id !== id), { id, name }];
    return {
      ...step,
      users,
      label: describeSigners({ ...step, users }),
      candidateIds: [...new Set([...candidateIds, id])],
    };
  });
  const unsigned = next.filter(({ decision }) => decision === null);
  return firstUnsignable(unsigned, signerIds(route)) === undefined ? next : undefined;
}
