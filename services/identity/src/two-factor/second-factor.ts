import type { ActionOf } from '@fairlead/contracts';
import { randomBytes } from 'node:crypto';
import {
  clock,
  type Context,
  type Problem,
  refused,
  select,
  unauthenticated,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Secret, TOTP } from 'otpauth';
import { Column, Entity, LessThan, PrimaryColumn } from 'typeorm';
import { mailWarning } from '../links/account-mails';
import type { UserEntity } from '../users/user.entity';

const PURPOSE = 'second-factor';
const RECOVERY_CODES = 10;

/** It counts only once its user's `twoFactor` is set. */
@Entity('second_factors')
export class SecondFactorEntity {
  @PrimaryColumn('uuid') userId!: string;
  @Column('bytea') sealedSecret!: Buffer;
  /** The 30-second step of the last code taken, so that no code works twice. */
  @Column('integer') lastStep!: number;
  @Column('text', { array: true }) recoveryDigests!: string[];
}

function compact(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

function recoveryDigest({ keys }: Context, code: string): string {
  return keys.digest(PURPOSE, compact(code));
}

export async function newSecret(work: UnitOfWork, user: UserEntity): Promise<{ secret: string; uri: string }> {
  const totp = new TOTP({ issuer: 'Fairlead', label: user.email, secret: new Secret() });
  const secret = totp.secret.base32;
  const factor = { userId: user.id, sealedSecret: work.keys.seal(PURPOSE, secret), lastStep: 0, recoveryDigests: [] };
  await work.db.upsert(SecondFactorEntity, factor, ['userId']);
  return { secret, uri: totp.toString() };
}

export async function newRecoveryCodes(work: UnitOfWork, { id: userId }: UserEntity): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(10)
      .toString('hex')
      .replace(/.{5}(?=.)/g, '$&-'),
  );
  const recoveryDigests = codes.map((code) => recoveryDigest(work, code));
  await work.db.update(SecondFactorEntity, { userId }, { recoveryDigests });
  return codes;
}

/** Takes the app's code of this step, or of one step either side. */
export async function spendAppCode(
  { db, keys }: UnitOfWork,
  { id: userId }: UserEntity,
  code: string,
): Promise<boolean> {
  const factor = await select(db, SecondFactorEntity, { userId }).limit(1).getOne();
  const token = compact(code);
  if (!factor || !/^\d{6}$/.test(token)) return false;

  const totp = new TOTP({ secret: keys.open(PURPOSE, factor.sealedSecret) });
  const timestamp = clock.now().toMillis();
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;

  const step = totp.counter({ timestamp }) + drift;
  const { affected } = await db.update(SecondFactorEntity, { userId, lastStep: LessThan(step) }, { lastStep: step });
  return affected === 1;
}

async function spendRecoveryCode(work: UnitOfWork, user: UserEntity, code: string): Promise<boolean> {
  const [spent] = await work.db.query<{ remaining: number }[]>(
    `WITH spent AS (
       UPDATE second_factors SET recovery_digests = array_remove(recovery_digests, $2)
       WHERE user_id = $1 AND $2 = ANY(recovery_digests) RETURNING cardinality(recovery_digests) AS remaining
     ) SELECT remaining FROM spent`,
    [user.id, recoveryDigest(work, code)],
  );
  if (spent) await mailWarning(work, user.email, `A recovery code was used (${spent.remaining} left)`);
  return spent !== undefined;
}

/** The user, or the failure to count. Being asked for the code is no failure, so that is thrown. */
export async function judgeSecondFactor(
  work: UnitOfWork,
  user: UserEntity,
  code?: string,
): Promise<UserEntity | Problem> {
  if (!user.twoFactor) return user;
  if (!code) throw unauthenticated('code-required', 'Give the code from your authenticator app, or a recovery code.');
  if ((await spendAppCode(work, user, code)) || (await spendRecoveryCode(work, user, code))) return user;
  return unauthenticated('invalid-code', "This code is wrong or has been used. Try the app's next one.");
}

export function assertHasFactor({ twoFactor }: UserEntity): void {
  if (!twoFactor) throw refused('no-second-factor', 'Two-factor sign-in is off for this account.');
}

export async function removeFactor(work: UnitOfWork, user: UserEntity, action: ActionOf<'user'>): Promise<void> {
  assertHasFactor(user);
  user.twoFactor = false;
  await work.db.delete(SecondFactorEntity, { userId: user.id });
  await work.save(user, action);
  await mailWarning(work, user.email, 'Two-factor sign-in was turned off');
}
