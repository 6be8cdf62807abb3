import { type Call, type Context, forbidden, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { assertMayTry, settleTry } from '../sessions/throttle';
import { passwordMatches } from '../users/passwords';
import { UserEntity } from '../users/user.entity';

async function readSelf({ db, caller }: Context): Promise<UserEntity> {
  const user = await select(db, UserEntity, { id: caller.id }).getOne();
  if (!user) throw forbidden('not-a-user', 'An API key has no account of its own. Sign in as a user.');
  return user;
}

export async function lockSelf(work: UnitOfWork): Promise<UserEntity> {
  return work.lock(UserEntity, { id: (await readSelf(work)).id });
}

/** A preparing step, so that an open session is not enough to take an account over. Failures count as at sign-in. */
export async function askPasswordAgain(
  { currentPassword }: { currentPassword: string },
  call: Call,
): Promise<UserEntity> {
  const user = await readSelf(call);
  const claim = { account: user.email, candidates: [user] };
  await assertMayTry(call, claim);
  const matches = await passwordMatches(currentPassword, user.passwordHash);
  const detail = 'This is not your password. If you have none or forgot it, ask for a reset link.';
  return settleTry(call, claim, () => (matches ? user : refused('wrong-password', detail, 'currentPassword')));
}
