import { type Input, isLimited, type User, type users } from '@fairlead/contracts';
import { assign, conflict, refused, select, type UnitOfWork, violates } from '@fairlead/service-kit';
import { ArrayContains } from 'typeorm';
import { revokeKeysOfLeavers } from '../api-keys/keepers';
import { assertDivisionsGrantable, assertWithinOwnDivisions } from '../divisions/limits';
import { mailInvitation, mailWarning } from '../links/account-mails';
import { withdrawLinks } from '../links/links';
import { ADMINISTRATOR } from '../roles/built-in-roles';
import { assertHoldsAll, lockAccess, RoleCatalogue } from '../roles/role-catalogue';
import { endSessionsOf } from '../sessions/ending';
import { replacePassword } from './passwords';
import { showUser } from './show-user';
import { UserEntity } from './user.entity';

export type Changes = Omit<Input<typeof users.update>, 'id' | 'version'>;

export async function addUser(work: UnitOfWork, draft: Changes, passwordHash?: string): Promise<User> {
  await lockAccess(work);
  const book = await RoleCatalogue.read(work);
  const user = await saveUser(work, assign(new UserEntity(), { passwordHash }), draft, book);
  if (user.invited && user.active) await mailInvitation(work, user);
  return showUser(user, work.caller, book);
}

export async function changeUser(
  work: UnitOfWork,
  input: Input<typeof users.update>,
  passwordHash?: string,
): Promise<User> {
  const { user, book } = await lockManaged(work, input);
  const { email: formerEmail } = user;
  const moves = input.email !== undefined && input.email !== formerEmail;
  if (moves || passwordHash) assertSomeoneElse(work, user, moves ? 'email' : 'password');

  if (passwordHash) await replacePassword(work, user, passwordHash);
  await saveUser(work, user, input, book);
  await assertAnAdministratorRemains(work);

  if (moves || !user.active) await withdrawLinks(work, user.id);
  if (!user.active) await revokeKeysOfLeavers(work);
  if (!user.active) await endSessionsOf(work, user.id);
  else if (moves && user.invited) await mailInvitation(work, user);
  else if (moves) await mailWarning(work, formerEmail, 'The e-mail address was changed');
  return showUser(user, work.caller, book);
}

/** Whoever can change an account can take it over, so it must see and do no more than they do. */
export async function lockManaged(
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<{ user: UserEntity; book: RoleCatalogue }> {
  await lockAccess(work);
  const user = await work.lock(UserEntity, input);
  const book = await RoleCatalogue.read(work);
  assertWithinOwnDivisions(work.caller, user.divisionIds);
  assertHoldsAll(work.caller, book.permissionsOf(user.roles), `${user.name} has`);
  return { user, book };
}

export function assertSomeoneElse({ caller }: UnitOfWork, user: UserEntity, field?: string): void {
  if (user.id !== caller.id) return;
  throw refused('own-credentials', 'Change how you sign in on My profile, which asks for your password.', field);
}

async function saveUser(
  work: UnitOfWork,
  user: UserEntity,
  changes: Changes,
  book: RoleCatalogue,
): Promise<UserEntity> {
  const { email, firstName, lastName, phone, roles, divisionIds, vesselAssetIds, active } = changes;
  user.setDetails({ email, firstName, lastName, phone });
  user.roles = [...new Set(roles ?? user.roles)];
  user.divisionIds = [...new Set(divisionIds ?? user.divisionIds)];
  user.vesselAssetIds = [...new Set(vesselAssetIds ?? user.vesselAssetIds)];
  user.active = active ?? user.active;

  book.assertGrantable(work.caller, user.roles, 'roles');
  await assertDivisionsGrantable(work, user.divisionIds);

  return work.save(user).catch((error: unknown) => {
    if (!violates(error, 'users_email')) throw error;
    throw conflict('duplicate-email', `Another user has the address ${user.email}.`, 'email');
  });
}

/** One who has only been invited does not count: the invitation may never arrive. */
async function assertAnAdministratorRemains({ db }: UnitOfWork): Promise<void> {
  const administrators = await select(db, UserEntity, {
    active: true,
    roles: ArrayContains([ADMINISTRATOR]),
  }).getMany();
  if (!administrators.some((user) => !isLimited(user) && !user.invited)) {
    throw refused('last-administrator', 'This is the last administrator of the whole company. Appoint another first.');
  }
}
