import { auth, type Input, type Output, type Session } from '@fairlead/contracts';
import { type Call, clock, Handles, Scheduled, unauthenticated, type UnitOfWork } from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { passwordMatches } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { endSessions } from './ending';
import { Tokens } from './tokens';

async function checkCredentials({ email, password }: Input<typeof auth.signIn>, call: Call): Promise<UserEntity> {
  const user = await call.db.findOneBy(UserEntity, { email, active: true });
  const matches = await passwordMatches(password, user?.passwordHash);
  if (!user || !matches) throw unauthenticated('invalid-credentials', 'The e-mail address or the password is wrong.');
  return user;
}

@Controller()
export class SessionHandlers {
  constructor(@Inject(Tokens) private readonly tokens: Tokens) {}

  @Handles(auth.signIn, checkCredentials)
  signIn(_credentials: unknown, work: UnitOfWork, user: UserEntity): Promise<Session> {
    return this.tokens.openSession(work, user);
  }

  @Handles(auth.refresh)
  async refresh({ refreshToken }: Input<typeof auth.refresh>, work: UnitOfWork): Promise<Session> {
    const session = await this.tokens.spend(work, refreshToken);
    const user = session && (await work.get(UserEntity, session.userId));
    if (!session || session.endedAt || !user?.active) {
      throw unauthenticated('invalid-token', 'This sign-in has ended. Sign in again.');
    }
    return this.tokens.issue(work, session, user);
  }

  @Handles(auth.signOut)
  async signOut({ refreshToken }: Input<typeof auth.signOut>, work: UnitOfWork): Promise<Output<typeof auth.signOut>> {
    const session = await this.tokens.spend(work, refreshToken);
    if (session) await endSessions(work, [session]);
    return {};
  }

  @Scheduled({ name: 'forget-expired-refresh-tokens', every: { days: 1 } })
  async forgetExpiredTokens({ db }: Call): Promise<void> {
    await db.query('DELETE FROM refresh_tokens WHERE expires_at <= $1', [clock.instant()]);
  }
}
