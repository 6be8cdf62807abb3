import { z } from 'zod';
import { Numbering } from '../identity/numbering';
import { type Permission, permissionNames } from '../identity/permissions';
import { companyCustomFields } from './custom-values';
import { id } from './fields';
import type { Operation } from './operation';

/** Someone in whose name things are done. */
export const Principal = z.object({
  id,
  name: z.string(),
  roles: z.array(z.string()),
  permissions: z.array(z.enum(permissionNames)),
  /** Empty for someone who works across the whole company. */
  divisionIds: z.array(id),
  /** The assets of the vessels that they are limited to. Empty for someone who is not. */
  vesselAssetIds: z.array(id),
});
export type Principal = z.infer<typeof Principal>;

/** Who is asking, as the gateway resolved it. It travels with each request. */
export const Caller = Principal.extend({
  /** For an API key, this and `id` are the key's. */
  sessionId: id,
  /** Where replies to their mail go. An API key has none. */
  email: z.string().optional(),
  /** The approvers who have delegated to them for today. */
  standsInFor: z.array(Principal).optional(),
  /** Set for what they did on a device, perhaps long ago: when that was, and the id of the record that it makes. */
  step: z.object({ doneAt: z.string(), recordId: id }).optional(),
  company: z.object({ baseCurrency: z.string(), timeZone: z.string(), numbering: Numbering, ...companyCustomFields }),
});
export type Caller = z.infer<typeof Caller>;

/** Which limited users may open a record. One who has both limits must pass both. */
export interface Reach {
  /** Null for a company-wide record. Empty for one that nobody limited to divisions may open. */
  divisionIds: string[] | null;
  /**
   * The assets of the vessels that it belongs to, or null if it is every vessel's. When it is left out, those limited
   * to vessels may open the record only if it is company-wide.
   */
  vesselAssetIds?: string[] | null;
}

/** Who may open a record. */
export interface Audience extends Reach {
  permission: Permission;
}

/** Whose a record is. */
export interface Ownership {
  divisionId: string | null;
  /** The asset of its vessel. */
  vesselAssetId: string | null;
}

export type Limits = Pick<Principal, 'divisionIds' | 'vesselAssetIds'>;

export function isLimitedToDivisions({ divisionIds }: Pick<Limits, 'divisionIds'>): boolean {
  return divisionIds.length > 0;
}

export function isLimitedToVessels({ vesselAssetIds }: Pick<Limits, 'vesselAssetIds'>): boolean {
  return vesselAssetIds.length > 0;
}

export function isLimited(user: Limits): boolean {
  return isLimitedToDivisions(user) || isLimitedToVessels(user);
}

/** A record with no division is hidden from those limited to divisions, unless it is `shared`. */
export function reachOf({ divisionId, vesselAssetId }: Ownership, { shared = false } = {}): Required<Reach> {
  const ofNoDivision = shared ? null : [];
  return {
    divisionIds: divisionId === null ? ofNoDivision : [divisionId],
    vesselAssetIds: vesselAssetId === null ? [] : [vesselAssetId],
  };
}

export function vesselsOf({ divisionIds, vesselAssetIds = divisionIds && [] }: Reach): string[] | null {
  return vesselAssetIds;
}

export function holds({ permissions }: Pick<Caller, 'permissions'>, permission: Permission): boolean {
  return permissions.includes(permission);
}

/** A permission that an operation takes and the user does not hold, if there is one. */
export function lackingFor(
  { access, report }: Pick<Operation, 'access' | 'report'>,
  user: Pick<Caller, 'permissions'>,
): Permission | undefined {
  if (access === 'public' || access === 'internal' || access === 'signed-in') return undefined;
  return [access, ...(report?.alsoNeeds ?? [])].find((permission) => !holds(user, permission));
}

function passes(limit: readonly string[], owners: readonly string[] | null): boolean {
  return limit.length === 0 || owners === null || owners.some((owner) => limit.includes(owner));
}

export function reaches(user: Limits, reach: Reach): boolean {
  return passes(user.divisionIds, reach.divisionIds) && passes(user.vesselAssetIds, vesselsOf(reach));
}

export function mayOpen(user: Limits & Pick<Caller, 'permissions'>, audience: Audience): boolean {
  return holds(user, audience.permission) && reaches(user, audience);
}
