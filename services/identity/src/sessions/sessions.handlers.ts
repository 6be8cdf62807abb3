import { auth, compactPhone, type Input, type Output, type Session } from '@fairlead/contracts';
import { type Call, Handles, type Problem, select, unauthenticated, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { theCompanyIfAny } from '../company/company.entity';
import { judgeSecondFactor } from '../two-factor/second-factor';
import { passwordMatches } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { endSessions } from './ending';
import { assertMayTry, type Claim, settleTry } from './throttle';
import { lockSessionOf, openSession, rotate } from './tokens';

/** Each costs a hash. The oldest accounts come first, so that a newcomer can't crowd anyone out. */
const MAX_SHARING_A_PHONE = 5;

function wrongCredentials(): Problem {
  const detail = 'The e-mail address, phone number or password is wrong. A new account must be confirmed first.';
  return unauthenticated('invalid-credentials', detail);
}

async function claimOf(typed: string, { db }: Call): Promise<Claim> {
  const phone = compactPhone(typed);
  const isPhone = /^\+\d+$/.test(phone);
  const candidates = await select(db, UserEntity, { active: true, ...(isPhone ? { phone } : { email: typed }) })
    .orderBy('record.createdAt')
    .limit(MAX_SHARING_A_PHONE)
    .getMany();
  return { account: isPhone ? phone : typed, candidates };
}

async function ownerOf(password: string, candidates: UserEntity[]): Promise<UserEntity | undefined> {
  for (const user of candidates.length > 0 ? candidates : [undefined]) {
    if (await passwordMatches(password, user?.passwordHash)) return user;
  }
  return undefined;
}

async function checkCredentials(input: Input<typeof auth.signIn>, call: Call): Promise<UserEntity> {
  const claim = await claimOf(input.email ?? input.phone ?? '', call);
  await assertMayTry(call, claim);
  const user = await ownerOf(input.password, claim.candidates);
  return settleTry(call, claim, (work) => (user ? judgeSecondFactor(work, user, input.code) : wrongCredentials()));
}

/** A transaction of its own, since a reused token ends the session although the request is refused. */
async function rotateOrRefuse({ refreshToken }: Input<typeof auth.refresh>, call: Call): Promise<Session> {
  const session = await call.commit(['Access'], (work) => rotate(work, refreshToken));
  if (!session) throw unauthenticated('invalid-token', 'This sign-in has ended. Sign in again.');
  return session;
}

@Controller()
export class SessionHandlers {
  @Handles(auth.options)
  async options(_input: unknown, call: Call): Promise<Output<typeof auth.options>> {
    const company = await theCompanyIfAny(call);
    const singleSignOn = call.settings.singleSignOn?.name ?? null;
    return { signUp: company?.signUp ?? 'closed', singleSignOn, isSetUp: company !== null };
  }

  @Handles(auth.signIn, checkCredentials)
  async signIn(_credentials: unknown, work: UnitOfWork, checked: UserEntity): Promise<Session> {
    // The password may have been changed, or the user deactivated, while the hash was being checked.
    const user = await work.lock(UserEntity, { id: checked.id });
    if (!user.active || user.passwordHash !== checked.passwordHash) throw wrongCredentials();
    return openSession(work, user);
  }

  @Handles(auth.refresh, rotateOrRefuse)
  refresh(_input: unknown, _work: UnitOfWork, session: Session): Session {
    return session;
  }

  @Handles(auth.signOut)
  async signOut({ refreshToken }: Input<typeof auth.signOut>, work: UnitOfWork): Promise<Output<typeof auth.signOut>> {
    const session = await lockSessionOf(work, refreshToken);
    if (session) await endSessions(work, [session]);
    return {};
  }
}
