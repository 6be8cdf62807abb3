import { type Context, select, type UnitOfWork } from '@fairlead/service-kit';
import { type Applicant, deadLink, LinkEntity, spendLink } from '../links/links';
import { UserEntity } from '../users/user.entity';

export async function latestApplicant({ db }: Context, email: string): Promise<Applicant | undefined> {
  const link = await select(db, LinkEntity, { email, purpose: 'sign-up' })
    .orderBy('record.expiresAt', 'DESC')
    .limit(1)
    .getOne();
  return link?.applicant ?? undefined;
}

/** Spends a link that proves an address, which must still be free. Every sign-up with that address lapses. */
export async function claimAddress(work: UnitOfWork, link: LinkEntity): Promise<void> {
  const { email } = link;
  await work.lockName(`address:${email}`);
  await spendLink(work, link);
  if (await select(work.db, UserEntity, { email }).getExists()) throw deadLink();
  await work.db.delete(LinkEntity, { email, purpose: 'sign-up' });
}
