import {
  type Caller,
  divisions,
  isLimited,
  isLimitedToDivisions,
  isLimitedToVessels,
  type MasterReference,
  type Ownership,
} from '@fairlead/contracts';
import { forbidden, refused } from '@fairlead/rules';
import { copiedNames } from '../replication/copied-names';
import type { Call } from '../work/call';
import { known, usable } from './master-records';

/** A limited user keeps to their own divisions. What has no division is the whole company's, so is not theirs. */
export function assertOwnDivision(caller: Caller, divisionId: string | null, field = 'divisionId'): void {
  if (!isLimitedToDivisions(caller)) return;
  if (divisionId === null) {
    throw refused('division-required', 'You work within given divisions, so this needs one of them.', field);
  }
  if (!caller.divisionIds.includes(divisionId)) {
    throw forbidden('other-division', 'You do not work in this division. Choose one of yours.', field);
  }
}

/** Someone who is limited to vessels makes and changes only what is aboard one of them. */
export function assertOwnVessel(caller: Caller, vesselAssetId: string | null, field?: string): void {
  if (!isLimitedToVessels(caller) || (vesselAssetId !== null && caller.vesselAssetIds.includes(vesselAssetId))) return;
  throw forbidden('other-vessel', 'You work aboard given vessels, and this belongs to none of them.', field);
}

export function assertOwn(caller: Caller, { divisionId, vesselAssetId }: Ownership, field?: string): void {
  assertOwnDivision(caller, divisionId, field);
  assertOwnVessel(caller, vesselAssetId, field);
}

/** For what holds in every division and on every vessel. `deed` ends "... can". */
export function assertCompanyWide(caller: Caller, deed: string): void {
  if (!isLimited(caller)) return;
  throw forbidden('other-division', `Only someone who works across the whole company can ${deed}.`);
}

/** As identity has them now. Whether one is still active is part of the answer, so the copied names won't do. */
export function askForDivisions(call: Call): Promise<MasterReference[]> {
  return call.ask(divisions.all, {});
}

/** For an export, from the copied names. Identity is asked only if a division is so new that its copy has yet to come. */
export async function divisionCodesOf(
  call: Call,
  ids: readonly (string | null)[],
): Promise<Map<string | null, string | undefined>> {
  const copies = await copiedNames(call, ids);
  const isComplete = ids.every((id) => id === null || copies.has(id));
  const named = isComplete ? [...copies.values()] : await askForDivisions(call);
  return new Map(named.map(({ id, code }) => [id, code ?? undefined]));
}

type InDivision = { divisionId?: string | null };

/** Asks identity for the division that an input names, if any. A record being edited may keep a deactivated one. */
export async function lookUpDivision(
  { divisionId }: InDivision,
  call: Call,
  edited?: InDivision,
): Promise<MasterReference | null> {
  if (!divisionId) return null;
  assertOwnDivision(call.caller, divisionId);
  const all = await askForDivisions(call);
  const division = all.find(({ id }) => id === divisionId);
  return (divisionId === edited?.divisionId ? known : usable)(division, 'division', 'divisionId');
}
