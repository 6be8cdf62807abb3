import { z } from 'zod';
import { Numbering } from '../identity/numbering';
import { type Permission, permissionNames } from '../identity/permissions';
import { id } from './fields';

/** Someone in whose name things are done. */
export const Principal = z.object({
  id,
  name: z.string(),
  roles: z.array(z.string()),
  permissions: z.array(z.enum(permissionNames)),
  /** Empty for someone who works across the whole company. */
  divisionIds: z.array(id),
});
export type Principal = z.infer<typeof Principal>;

/** Who is asking, as the gateway resolved it. It travels with each request. */
export const Caller = Principal.extend({
  /** For an API key, this and `id` are the key's. */
  sessionId: id,
  /** The approvers who have delegated to them for today. */
  standsInFor: z.array(Principal).optional(),
  company: z.object({ baseCurrency: z.string(), timeZone: z.string(), numbering: Numbering }),
});
export type Caller = z.infer<typeof Caller>;

/** Who may open a record. */
export interface Audience {
  permission: Permission;
  /** Null for a company-wide record. Empty for one that no limited user may open. */
  divisionIds: string[] | null;
}

type Grants = Pick<Caller, 'permissions' | 'divisionIds'>;

export function isLimited({ divisionIds }: Pick<Caller, 'divisionIds'>): boolean {
  return divisionIds.length > 0;
}

export function holds({ permissions }: Pick<Caller, 'permissions'>, permission: Permission): boolean {
  return permissions.includes(permission);
}

export function reaches(user: Pick<Caller, 'divisionIds'>, { divisionIds }: Pick<Audience, 'divisionIds'>): boolean {
  return !isLimited(user) || !divisionIds || divisionIds.some((division) => user.divisionIds.includes(division));
}

export function mayOpen(user: Grants, audience: Audience): boolean {
  return holds(user, audience.permission) && reaches(user, audience);
}
