import { createSecretKey, type KeyObject, randomBytes } from 'node:crypto';
import type { Session } from '@fairlead/contracts';
import { ACCESS_TOKEN_KEY, assign, clock, ServiceRuntime, type UnitOfWork } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import jwt from 'jsonwebtoken';
import type { UserEntity } from '../users/user.entity';
import { RefreshTokenEntity, SessionEntity } from './session.entity';

const ACCESS_LIFE = { minutes: 15 };
const REFRESH_LIFE = { days: 30 };

@Injectable()
export class Tokens {
  private readonly signingKey: KeyObject;

  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {
    this.signingKey = createSecretKey(runtime.keys.for(ACCESS_TOKEN_KEY));
  }

  async openSession(work: UnitOfWork, user: UserEntity): Promise<Session> {
    const session = await work.save(assign(new SessionEntity(), { userId: user.id, userName: user.name }), 'signed-in');
    return this.issue(work, session, user);
  }

  async issue(work: UnitOfWork, session: SessionEntity, user: UserEntity): Promise<Session> {
    const now = clock.now().startOf('second');
    const refreshToken = randomBytes(32).toString('base64url');
    await work.db.insert(RefreshTokenEntity, {
      digest: this.digestOf(refreshToken),
      sessionId: session.id,
      expiresAt: now.plus(REFRESH_LIFE).toISO(),
    });

    const expiry = now.plus(ACCESS_LIFE);
    const claims = { sub: user.id, sid: session.id, iat: now.toSeconds(), exp: expiry.toSeconds() };
    return { accessToken: jwt.sign(claims, this.signingKey), refreshToken, expiresAt: expiry.toISO(), user };
  }

  /** A refresh token works once. Returns its session, locked, if the token was still good. */
  async spend(work: UnitOfWork, refreshToken: string): Promise<SessionEntity | undefined> {
    const [spent] = await work.db.query<{ session_id: string }[]>(
      `WITH spent AS (DELETE FROM refresh_tokens WHERE digest = $1 RETURNING *)
       SELECT session_id FROM spent WHERE expires_at > $2`,
      [this.digestOf(refreshToken), clock.instant()],
    );
    return spent && work.lock(SessionEntity, { id: spent.session_id });
  }

  private digestOf(refreshToken: string): string {
    return this.runtime.keys.digest('refresh-token', refreshToken);
  }
}
