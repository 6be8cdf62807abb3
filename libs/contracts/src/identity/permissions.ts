import { allRecordTypes, type DeclaredKeys } from '../platform/declared';
import { everyRole, type PermissionDefinition, type WorkingRole } from '../platform/record-type';
import { serviceNames } from '../platform/service-names';

/** These concern records of every type. Any other permission is declared by the type that it concerns. */
const generalPermissions = {
  'audit.read': { allows: 'See and verify the audit trail of the records that they may open', roles: [] },
  'comment.write': { allows: 'Comment on the records that they may open', roles: everyRole },
  'service.read': { allows: 'See the state of the services', roles: [] },
  'service.manage': { allows: 'Retry parked events', roles: [] },
} as const;

export type Permission = DeclaredKeys<'permissions'> | keyof typeof generalPermissions;

const byService = serviceNames.flatMap((name) => allRecordTypes.filter(({ service }) => service === name));
const definitions = Object.fromEntries(
  [...byService.map((type) => type.permissions ?? {}), generalPermissions].flatMap(Object.entries),
) as Record<Permission, PermissionDefinition<Permission>>;

export const permissionNames = Object.keys(definitions) as Permission[];

/** Every permission, with what it allows in the words that administrators read. */
export const permissions = Object.fromEntries(
  permissionNames.map((name) => [name, definitions[name].allows]),
) as Record<Permission, string>;

export function permissionsOfRole(role: WorkingRole): Permission[] {
  return permissionNames.filter((name) => definitions[name].roles.includes(role));
}

/** The permissions to read without which this one can't be used on its pages. */
export function readsNeededFor(permission: Permission): Permission[] {
  const ownKind = permissionNames.find((each) => each === permission.replace(/\..*/, '.read'));
  return [...(ownKind && ownKind !== permission ? [ownKind] : []), ...(definitions[permission].alsoSees ?? [])];
}
