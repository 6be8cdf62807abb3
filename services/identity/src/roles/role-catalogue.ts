import { type Caller, holds, type Permission, permissions } from '@fairlead/contracts';
import { type Context, forbidden, loadWhere, refused, type UnitOfWork } from '@fairlead/service-kit';
import { RoleEntity } from './role.entity';

/** Changes to who may do what take turns, so that two which are each safe alone can't together lock everyone out. */
export function lockAccess(work: UnitOfWork): Promise<void> {
  return work.lockName('access');
}

export function assertHoldsAll(caller: Caller, wanted: readonly Permission[], subject: string, field?: string): void {
  const lacking = wanted.find((permission) => !holds(caller, permission));
  if (!lacking) return;
  const detail = `${subject} the permission "${permissions[lacking]}", which you lack. Ask someone who has it.`;
  throw forbidden('beyond-own-permissions', detail, field);
}

/** Every role, built-in and custom. */
export class RoleCatalogue {
  private constructor(readonly roles: RoleEntity[]) {}

  static async read({ db }: Context): Promise<RoleCatalogue> {
    return new RoleCatalogue(await loadWhere(db, RoleEntity));
  }

  permissionsOf(keys: readonly string[]): Permission[] {
    return [...new Set(this.named(keys).flatMap((role) => role.permissions))];
  }

  namesOf(keys: readonly string[]): string[] {
    return this.named(keys)
      .map(({ name }) => name)
      .sort();
  }

  granting(permission: Permission): string[] {
    return this.roles.filter((role) => holds(role, permission)).map(({ key }) => key);
  }

  requiresTwoFactor(keys: readonly string[]): boolean {
    return this.named(keys).some((role) => role.requiresTwoFactor);
  }

  assertGrantable(caller: Caller, keys: readonly string[], field: string): void {
    const known = this.roles.map(({ key }) => key);
    const unknown = keys.find((key) => !known.includes(key));
    if (unknown) throw refused('unknown-role', `There is no role "${unknown}". Use ${known.join(', ')}.`, field);

    for (const role of this.named(keys)) assertHoldsAll(caller, role.permissions, `The role ${role.name} has`, field);
  }

  private named(keys: readonly string[]): RoleEntity[] {
    return this.roles.filter(({ key }) => keys.includes(key));
  }
}
