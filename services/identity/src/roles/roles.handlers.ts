import { holds, type Input, isLimited, isLimitedToVessels, type Output, type Role, roles } from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  type Call,
  conflict,
  type Context,
  Handles,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ArrayContains, MoreThanOrEqual } from 'typeorm';
import { ApiKeyEntity } from '../api-keys/api-key.entity';
import { UserEntity } from '../users/user.entity';
import { builtInRoles } from './built-in-roles';
import { assertHoldsAll, lockAccess, RoleCatalogue } from './role-catalogue';
import { RoleEntity } from './role.entity';

const MAX_ROLES = 200;

type Changes = Omit<Input<typeof roles.update>, 'id' | 'version'>;

function keyFor(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
}

function inListOrder(one: RoleEntity, other: RoleEntity): number {
  const rank = (role: RoleEntity): number =>
    role.builtIn ? builtInRoles.findIndex(({ key }) => key === role.key) : builtInRoles.length;
  return rank(one) - rank(other) || one.name.localeCompare(other.name);
}

async function roleShower({ db, caller }: Context): Promise<(role: RoleEntity) => Role> {
  const counts = await db.query<{ key: string; holders: number }[]>(
    `SELECT key, count(*)::integer AS holders FROM users, unnest(roles) AS key
     WHERE active AND (NOT $1 OR division_ids && $2) GROUP BY key`,
    [isLimited(caller), isLimitedToVessels(caller) ? [] : caller.divisionIds],
  );
  const mayWrite = holds(caller, 'role.write') && !isLimited(caller);

  return (role) => {
    const isWithinReach = mayWrite && role.permissions.every((permission) => holds(caller, permission));
    return {
      ...role,
      userCount: counts.find(({ key }) => key === role.key)?.holders ?? 0,
      actions: isWithinReach ? ['edit', ...(role.builtIn ? [] : ['remove'])] : [],
    };
  };
}

async function lockRole(work: UnitOfWork, input: { id: string; version?: number }): Promise<RoleEntity> {
  assertCompanyWide(work.caller, 'change a role');
  await lockAccess(work);
  const role = await work.lock(RoleEntity, input);
  assertHoldsAll(work.caller, role.permissions, `The role ${role.name} has`);
  return role;
}

async function saveRole(work: UnitOfWork, role: RoleEntity, changes: Changes): Promise<Role> {
  const { name, description, permissions, requiresTwoFactor } = changes;
  assign(role, { name, requiresTwoFactor, description: description === null ? '' : description });
  role.grant(permissions ?? role.permissions);
  assertHoldsAll(work.caller, role.permissions, 'This would grant', 'permissions');

  const others = (await RoleCatalogue.read(work)).roles.filter(({ id }) => id !== role.id);
  const twin = others.find((other) => other.key === role.key || keyFor(other.name) === keyFor(role.name));
  if (twin) throw conflict('duplicate-role', `The role ${twin.name} goes by this name. Choose another.`, 'name');
  if (others.length >= MAX_ROLES) throw refused('too-many-roles', `There are ${MAX_ROLES} roles. Remove one first.`);

  await work.save(role);
  return (await roleShower(work))(role);
}

function assertCustom({ builtIn, name }: RoleEntity): void {
  if (builtIn) throw refused('built-in-role', `${name} is built in, and stays as it is. Make a custom role instead.`);
}

@Controller()
export class RoleHandlers {
  @Handles(roles.list)
  async list(_input: unknown, call: Call): Promise<Output<typeof roles.list>> {
    const book = await RoleCatalogue.read(call);
    return { items: book.roles.toSorted(inListOrder).map(await roleShower(call)) };
  }

  @Handles(roles.create)
  async create(draft: Input<typeof roles.create>, work: UnitOfWork): Promise<Role> {
    assertCompanyWide(work.caller, 'add a role');
    await lockAccess(work);
    return saveRole(work, assign(new RoleEntity(), { key: keyFor(draft.name) }), draft);
  }

  @Handles(roles.update)
  async update(input: Input<typeof roles.update>, work: UnitOfWork): Promise<Role> {
    const role = await lockRole(work, input);
    if ([input.name, input.description, input.permissions].some((field) => field !== undefined)) assertCustom(role);
    return saveRole(work, role, input);
  }

  @Handles(roles.remove)
  async remove(input: Input<typeof roles.remove>, work: UnitOfWork): Promise<Output<typeof roles.remove>> {
    const role = await lockRole(work, input);
    assertCustom(role);

    const working = { revoked: false, expiresOn: MoreThanOrEqual(work.today) };
    const holder =
      (await select(work.db, UserEntity, { roles: ArrayContains([role.key]) })
        .limit(1)
        .getOne()) ??
      (await select(work.db, ApiKeyEntity, { role: role.key, ...working })
        .limit(1)
        .getOne());
    if (holder) throw refused('role-in-use', `${holder.name} still has the role ${role.name}. Take it away first.`);

    await work.remove(role);
    return {};
  }
}
