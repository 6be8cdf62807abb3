import { isLimited, isLimitedToVessels, type Limits } from '@fairlead/contracts';
import { filter, type Select } from './filters';

export function unlessEmpty(ids: string[]): string[] | undefined {
  return ids.length > 0 ? ids : undefined;
}

/**
 * Keeps a limited caller to their divisions and vessels, on an alias that has `division_id` and `vessel_asset_id`.
 * It lists what `reachOf` lets them open.
 */
export function withinReach(query: Select, caller: Limits, alias: string, { shared = false } = {}): void {
  const orShared = shared ? ` OR ${alias}.division_id IS NULL` : '';
  filter(query, {
    [`${alias}.division_id = ANY(:value)${orShared}`]: unlessEmpty(caller.divisionIds),
    [`${alias}.vessel_asset_id = ANY(:value)`]: unlessEmpty(caller.vesselAssetIds),
  });
}

/** The same for records of several divisions and vessels, given as two arrays. A null array is everyone's. */
export function withinSharedReach(query: Select, caller: Limits, divisions: string, vessels: string): void {
  filter(query, {
    [`${divisions} IS NULL OR ${divisions} && :value`]: unlessEmpty(caller.divisionIds),
    [`${vessels} IS NULL OR ${vessels} && :value`]: unlessEmpty(caller.vesselAssetIds),
  });
}

/**
 * The same for records that belong to no vessel. Those with no division are hidden from a limited caller, unless
 * `shared`. They are all that one who is limited to vessels sees.
 */
export function withinDivisions(query: Select, caller: Limits, column: string, { shared = false } = {}): void {
  if (!isLimited(caller)) return;
  const open = isLimitedToVessels(caller) ? [] : caller.divisionIds;
  filter(query, { [`${column} = ANY(:value)${shared ? ` OR ${column} IS NULL` : ''}`]: open });
}
