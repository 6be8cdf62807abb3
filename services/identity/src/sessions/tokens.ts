import { createSecretKey, randomBytes } from 'node:crypto';
import type { Session } from '@fairlead/contracts';
import { ACCESS_TOKEN_KEY, assign, clock, type Context, select, type UnitOfWork } from '@fairlead/service-kit';
import jwt from 'jsonwebtoken';
import { DateTime } from 'luxon';
import { IsNull, MoreThan } from 'typeorm';
import { UserEntity } from '../users/user.entity';
import { deviceName } from './device-name';
import { endSessions } from './ending';
import { RefreshTokenEntity, SESSION_LIFE, SessionEntity } from './session.entity';

const ACCESS_LIFE = { minutes: 15 };
/** For two tabs that refresh at once. */
const REUSE_GRACE = { seconds: 10 };

function digestOf({ keys }: Context, refreshToken: string): string {
  return keys.digest('refresh-token', refreshToken);
}

async function keepRefreshToken(work: UnitOfWork, session: SessionEntity, refreshToken: string): Promise<void> {
  await work.db.insert(RefreshTokenEntity, {
    digest: digestOf(work, refreshToken),
    sessionId: session.id,
    issuedAt: clock.instant(),
    expiresAt: DateTime.fromISO(session.createdAt).toUTC().plus(SESSION_LIFE).toISO() ?? session.createdAt,
  });
}

function withAccessToken({ keys }: Context, session: SessionEntity, user: UserEntity, refreshToken: string): Session {
  const now = clock.now().startOf('second');
  const expiry = now.plus(ACCESS_LIFE);
  const claims = { sub: user.id, sid: session.id, iat: now.toSeconds(), exp: expiry.toSeconds() };
  const accessToken = jwt.sign(claims, createSecretKey(keys.for(ACCESS_TOKEN_KEY)));
  return { accessToken, refreshToken, expiresAt: expiry.toISO(), user: user.toPerson() };
}

export async function openSession(work: UnitOfWork, user: UserEntity): Promise<Session> {
  const { address, userAgent } = work.client;
  const details = { userId: user.id, userName: user.name, device: deviceName(userAgent), address };
  const session = await work.save(assign(new SessionEntity(), details), 'signed-in');

  const refreshToken = randomBytes(32).toString('base64url');
  await keepRefreshToken(work, session, refreshToken);
  return withAccessToken(work, session, user, refreshToken);
}

/** The open session that a refresh token, spent or not, belongs to. */
export async function lockSessionOf(work: UnitOfWork, refreshToken: string): Promise<SessionEntity | undefined> {
  const digest = digestOf(work, refreshToken);
  const token = await select(work.db, RefreshTokenEntity, { digest, expiresAt: MoreThan(clock.instant()) }).getOne();
  const session = token && (await work.lock(SessionEntity, { id: token.sessionId }));
  return session && !session.endedAt ? session : undefined;
}

/**
 * Trades a refresh token for its successor. The successor is derived from it, so two tabs get the same one and the
 * chain never forks. A later reuse means that two parties hold the chain, and ends the session for both.
 */
export async function rotate(work: UnitOfWork, refreshToken: string): Promise<Session | undefined> {
  const session = await lockSessionOf(work, refreshToken);
  if (!session) return undefined;

  const digest = digestOf(work, refreshToken);
  const successor = work.keys.digest('refresh-token-successor', refreshToken);
  const { affected } = await work.db.update(
    RefreshTokenEntity,
    { digest, spentAt: IsNull() },
    { spentAt: clock.instant() },
  );
  if (affected === 1) {
    await keepRefreshToken(work, session, successor);
  } else if (!(await isJustIssued(work, successor))) {
    await endSessions(work, [session], 'revoked');
    return undefined;
  }
  return withAccessToken(work, session, await work.get(UserEntity, session.userId), successor);
}

function isJustIssued(work: UnitOfWork, refreshToken: string): Promise<boolean> {
  const issuedAt = MoreThan(clock.now().minus(REUSE_GRACE).toISO());
  return select(work.db, RefreshTokenEntity, {
    digest: digestOf(work, refreshToken),
    issuedAt,
    spentAt: IsNull(),
  }).getExists();
}
