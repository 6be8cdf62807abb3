import type { Context, UnitOfWork } from '@fairlead/service-kit';
import { type Applicant, deadLink, LinkEntity, spendLink } from '../links/links';
import { networkOf } from '../sessions/network';
import { UserEntity } from '../users/user.entity';

// Anyone can sign up with any address, and the mail goes to its owner. So opening the link proves who holds the
// mailbox, and not who chose the password.

export async function latestApplicant({ db }: Context, email: string): Promise<Applicant | undefined> {
  const link = await db.findOne(LinkEntity, { where: { email, purpose: 'sign-up' }, order: { expiresAt: 'DESC' } });
  return link?.applicant ?? undefined;
}

/** Two passwords for one address may be two people's, so both are dropped. Returns whether that happened. */
export async function contest({ db }: UnitOfWork, email: string, passwordHash: string): Promise<boolean> {
  const [, contested] = await db.query<[unknown, number]>(
    `UPDATE links SET applicant = applicant - 'passwordHash'
     WHERE email = $1 AND purpose = 'sign-up' AND applicant ->> 'passwordHash' IS DISTINCT FROM $2`,
    [email, passwordHash],
  );
  return contested > 0;
}

/** The sign-up's password, if nobody contested it and the link is opened where it was asked for. */
export function vouchedPassword(context: Context, { passwordHash, network }: Applicant): string | undefined {
  return network === networkOf(context) ? passwordHash : undefined;
}

/** Spends a link that proves an address, which must still be free. Every sign-up with that address lapses. */
export async function claimAddress(work: UnitOfWork, link: LinkEntity): Promise<void> {
  const { email } = link;
  await work.lockName(`mail:${email}`);
  await spendLink(work, link);
  if (await work.db.existsBy(UserEntity, { email })) throw deadLink();
  await work.db.delete(LinkEntity, { email, purpose: 'sign-up' });
}
