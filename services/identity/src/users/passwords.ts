import type { UnitOfWork } from '@fairlead/service-kit';
import { hash, verify } from '@node-rs/argon2';
import { mailWarning } from '../links/account-mails';
import { withdrawLinks } from '../links/links';
import { endSessionsOf } from '../sessions/ending';
import { assertStrong, type Owner } from './password-strength';
import type { UserEntity } from './user.entity';

/** Argon2id with 19 MiB and two passes, the library's defaults. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Slow on purpose, so it belongs in a preparing step, before any lock is taken. */
export async function hashNewPassword(password: string, owner: Owner, field = 'password'): Promise<string> {
  await assertStrong(password, owner, field);
  return hashPassword(password);
}

/** Takes as long for an unknown account as for a known one. */
export async function passwordMatches(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}

/** Shuts out whoever had the old password, or a link. The caller saves the user. */
export async function replacePassword(
  work: UnitOfWork,
  user: UserEntity,
  passwordHash: string,
  sessions: { except?: string } = {},
): Promise<void> {
  if (user.passwordHash) await mailWarning(work, user.email, 'The password was changed');
  user.passwordHash = passwordHash;
  await endSessionsOf(work, user.id, sessions);
  await withdrawLinks(work, user.id);
}
