import type { Caller, MasterReference, Ownership } from '@fairlead/contracts';
import {
  assertOwn,
  type Call,
  CodeIndex,
  type Context,
  lookUpDivision,
  type Select,
  withinReach,
} from '@fairlead/service-kit';

// Of billing's records only a vendor's bill is ever aboard a vessel. Those who are limited to vessels meet no others.

export interface Owned extends Ownership {
  divisionName: string | null;
}

export function keepInReach(query: Select, caller: Caller): void {
  withinReach(query, caller, query.alias);
}

/** Whose a new or edited record is. A user who works in one division need not name it. */
export async function ownerFor(
  call: Call,
  { divisionId: wanted, vesselAssetId = null }: Partial<Ownership>,
  edited?: Ownership,
): Promise<Owned> {
  const { divisionIds } = call.caller;
  const divisionId = wanted ?? (divisionIds.length === 1 ? divisionIds[0] : null) ?? null;
  assertOwn(call.caller, { divisionId, vesselAssetId });
  const division = await lookUpDivision({ divisionId }, call, edited);
  return { divisionId, vesselAssetId, divisionName: division?.name ?? null };
}

/** A user who works in one division need not name it. */
export function ownerOfRow({ caller }: Context, allDivisions: MasterReference[], code?: string): Owned {
  const own = allDivisions.find(({ id }) => caller.divisionIds.length === 1 && id === caller.divisionIds[0]);
  const division = code ? new CodeIndex(allDivisions).usable(code, 'division', 'divisionCode') : own;
  const owner = { divisionId: division?.id ?? null, divisionName: division?.name ?? null, vesselAssetId: null };
  assertOwn(caller, owner, 'divisionCode');
  return owner;
}
