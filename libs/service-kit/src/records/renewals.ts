import type { Person } from '@fairlead/contracts';
import { conflict, FOR_EVER, forbidden } from '@fairlead/rules';
import type { Context } from '../work/context';
import { personOf } from './people';

/** One of a series of certificates, each of which takes the place of the one before. */
export interface Renewable {
  id: string;
  issuedOn: string;
  withdrawn: boolean;
  withdrawnBy: Person | null;
  /** It was in force when it was withdrawn, and is missed until another follows or a second person drops it. */
  stillNeeded: boolean;
  renewedById: string | null;
  /** The day on which its successor begins. */
  replacedOn: string | null;
}

export function byIssue(a: Renewable, b: Renewable): number {
  return a.issuedOn.localeCompare(b.issuedOn) || a.id.localeCompare(b.id);
}

/**
 * Each is renewed by the next of its series, in whatever order they were entered. A withdrawn one keeps the place that
 * it took, so that its forerunner is not revived.
 */
export function linkRenewals(series: readonly Renewable[], today: string): void {
  const inOrder = series.toSorted(byIssue);
  inOrder.forEach((each, at) => {
    if (each.withdrawn) return;
    const next = inOrder.slice(at + 1).find(({ id, withdrawn }) => !withdrawn || id === each.renewedById);
    each.renewedById = next?.id ?? null;
    each.replacedOn = next?.issuedOn ?? null;
  });
  const isReplaced = series.some(
    ({ withdrawn, renewedById, issuedOn }) => !withdrawn && !renewedById && issuedOn <= today,
  );
  if (isReplaced) for (const each of series) each.stillNeeded = false;
}

/** One that is withdrawn before it begins has taken no other's place. */
export function withdrawFrom(series: readonly Renewable[], certificate: Renewable, { caller, today }: Context): void {
  const stillNeeded = certificate.issuedOn <= today && (certificate.replacedOn ?? FOR_EVER) > today;
  Object.assign(certificate, { withdrawn: true, withdrawnBy: personOf(caller), stillNeeded });
  if (certificate.issuedOn <= today) return;
  for (const each of series) if (each.renewedById === certificate.id) each.renewedById = null;
}

export function mayDrop({ stillNeeded, withdrawnBy }: Renewable, caller: Person): boolean {
  return stillNeeded && withdrawnBy?.id !== caller.id;
}

export function assertMayDrop(certificate: Renewable, title: string, caller: Person): void {
  if (!certificate.stillNeeded) throw conflict('wrong-state', `${title} is not waiting to be dropped.`);
  if (mayDrop(certificate, caller)) return;
  throw forbidden('own-request', `You withdrew ${title}, so someone else must agree that it is no longer needed.`);
}
