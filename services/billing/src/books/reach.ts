import type { Caller, Ownership } from '@fairlead/contracts';
import { assertOwn, type Call, lookUpDivision, type Select, withinReach } from '@fairlead/service-kit';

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
