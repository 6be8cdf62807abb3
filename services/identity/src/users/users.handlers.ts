import { type Caller, type Input, type User, users } from '@fairlead/contracts';
import {
  assertOwnDivision,
  assign,
  conflict,
  Handles,
  known,
  refused,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ArrayContains, In } from 'typeorm';
import { DivisionEntity } from '../divisions/division.entity';
import { ADMINISTRATOR, builtInRoles } from '../roles/built-in-roles';
import { endSessionsOf } from '../sessions/ending';
import { hashPassword } from './passwords';
import { showUser, UserEntity } from './user.entity';

type Changes = Omit<Input<typeof users.update>, 'id' | 'version'>;

/** Hashing is slow on purpose, so it is done before any lock is taken. */
async function hashNewPassword({ password }: Changes): Promise<string | undefined> {
  return password === undefined ? undefined : hashPassword(password);
}

@Controller()
export class UserHandlers {
  @Handles(users.create, hashNewPassword)
  async create(draft: Input<typeof users.create>, work: UnitOfWork, passwordHash?: string): Promise<User> {
    return showUser(await saveUser(work, assign(new UserEntity(), { passwordHash }), draft), work.caller);
  }

  @Handles(users.update, hashNewPassword)
  async update(input: Input<typeof users.update>, work: UnitOfWork, passwordHash?: string): Promise<User> {
    // Two administrators who demote each other at once must not both succeed.
    await work.lockName('administrators');
    const user = await work.lock(UserEntity, input);
    assertWithinOwnDivisions(work.caller, user);

    await saveUser(work, assign(user, { passwordHash }), input);
    await assertAnAdministratorRemains(work);
    if (passwordHash || !user.active) await endSessionsOf(work, user.id, { except: work.caller.sessionId });
    return showUser(user, work.caller);
  }
}

async function saveUser(work: UnitOfWork, user: UserEntity, changes: Changes): Promise<UserEntity> {
  const { email, firstName, lastName, roles, divisionIds, active } = changes;
  user.setDetails({ email, firstName, lastName });
  user.roles = [...new Set(roles ?? user.roles)];
  user.divisionIds = [...new Set(divisionIds ?? user.divisionIds)];
  user.active = active ?? user.active;

  assertRolesExist(user.roles);
  assertWithinOwnDivisions(work.caller, user);
  const divisions = await work.db.findBy(DivisionEntity, { id: In(user.divisionIds) });
  for (const divisionId of user.divisionIds) {
    const division = divisions.find(({ id }) => id === divisionId);
    known(division, 'division', 'divisionIds');
  }

  return work.save(user).catch((error: unknown) => {
    if (!violates(error, 'users_email')) throw error;
    throw conflict('duplicate-email', `Another user has the address ${user.email}.`, 'email');
  });
}

function assertRolesExist(roles: readonly string[]): void {
  const keys = builtInRoles.map(({ key }) => key);
  const unknown = roles.find((role) => !keys.includes(role));
  if (unknown) throw refused('unknown-role', `There is no role "${unknown}". Use ${keys.join(', ')}.`, 'roles');
}

/** Otherwise a limited administrator could make, or take over, an account that sees more than they do. */
function assertWithinOwnDivisions(caller: Caller, { divisionIds }: UserEntity): void {
  for (const divisionId of divisionIds.length > 0 ? divisionIds : [null]) {
    assertOwnDivision(caller, divisionId, 'divisionIds');
  }
}

async function assertAnAdministratorRemains({ db }: UnitOfWork): Promise<void> {
  const administrators = await db.findBy(UserEntity, { active: true, roles: ArrayContains([ADMINISTRATOR]) });
  if (!administrators.some(({ divisionIds }) => divisionIds.length === 0)) {
    throw refused('last-administrator', 'This is the last administrator of the whole company. Appoint another first.');
  }
}
