import { randomBytes } from 'node:crypto';
import { clock, type Context, InstantColumn, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import type { DurationLikeObject } from 'luxon';
import { Column, Entity, In, MoreThan, PrimaryColumn } from 'typeorm';

export const linkLives = {
  'sign-up': { hours: 24 },
  'new-email': { hours: 24 },
  invitation: { days: 7 },
  reset: { hours: 1 },
  /** A reset that also drops the second factor. It is never mailed. */
  rescue: { hours: 1 },
  'single-sign-on': { minutes: 5 },
} satisfies Record<string, DurationLikeObject>;

export type Purpose = keyof typeof linkLives;

/** Someone who has signed up. They are no user until they confirm, so a stranger can't occupy an address. */
export interface Applicant {
  firstName: string;
  lastName: string;
  /** Whoever opens the link must know it. A sign-up that release 0.1.0 found contested has none. */
  passwordHash?: string;
}

/** A secret that works once. Only a keyed digest of it is kept. */
@Entity('links')
export class LinkEntity {
  @PrimaryColumn('text') digest!: string;
  @Column('text') purpose!: Purpose;
  @Column('text') email!: string;
  @Column('uuid', { nullable: true }) userId!: string | null;
  @Column('jsonb', { nullable: true }) applicant!: Applicant | null;
  @InstantColumn() expiresAt!: string;
}

type Holder = Pick<LinkEntity, 'email'> & Partial<Pick<LinkEntity, 'userId' | 'applicant'>>;

/** Returns the token. */
export async function issueLink(
  { db, keys }: Pick<Context, 'db' | 'keys'>,
  purpose: Purpose,
  holder: Holder,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = clock.now().plus(linkLives[purpose]).toISO();
  await db.insert(LinkEntity, { ...holder, purpose, expiresAt, digest: keys.digest('link', token) });
  return token;
}

export function deadLink(): Error {
  return refused('invalid-token', 'This link has been used or has expired. Ask for a new one.');
}

export async function findLink({ db, keys }: Context, token: string, purposes: Purpose[]): Promise<LinkEntity> {
  const digest = keys.digest('link', token);
  const link = await select(db, LinkEntity, {
    digest,
    purpose: In(purposes),
    expiresAt: MoreThan(clock.instant()),
  }).getOne();
  if (!link) throw deadLink();
  return link;
}

/** The user that a link was issued to. A sign-up's has none. */
export function holderOf({ userId }: LinkEntity): { id: string } {
  if (userId === null) throw deadLink();
  return { id: userId };
}

/** Of two who open a link at once, one is refused. */
export async function spendLink({ db }: UnitOfWork, { digest }: LinkEntity): Promise<void> {
  const { affected } = await db.delete(LinkEntity, { digest });
  if (affected !== 1) throw deadLink();
}

/** A link that was mailed before a change of address or password must not outlive it. */
export async function withdrawLinks({ db }: UnitOfWork, userId: string): Promise<void> {
  await db.delete(LinkEntity, { userId });
}
