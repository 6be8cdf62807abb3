import { type Input, type Output, recovery } from '@fairlead/contracts';
import { type Call, Handles, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailReset } from '../links/account-mails';
import { findLink, holderOf, type LinkEntity, spendLink } from '../links/links';
import { countMailRequest, mayMail } from '../links/mail-allowance';
import { rememberAddress } from '../sessions/throttle';
import { removeFactor } from '../two-factor/second-factor';
import { hashNewPassword, replacePassword } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { addUserWithoutRole } from './admission';
import { claimAddress } from './applications';

interface Chosen {
  link: LinkEntity;
  owner: Pick<UserEntity, 'email' | 'firstName' | 'lastName'>;
  passwordHash: string;
}

/** A weak password leaves the link as it was, for another try. */
async function checkChoice({ token, password }: Input<typeof recovery.setPassword>, call: Call): Promise<Chosen> {
  const link = await findLink(call, token, ['reset', 'rescue', 'invitation', 'sign-up']);
  const { firstName, lastName } =
    link.applicant ?? (await select(call.db, UserEntity, holderOf(link)).limit(1).getOneOrFail());
  const owner = { email: link.email, firstName, lastName };
  return { link, owner, passwordHash: await hashNewPassword(password, owner) };
}

async function admitWithPassword(work: UnitOfWork, { link, owner, passwordHash }: Chosen): Promise<UserEntity> {
  await claimAddress(work, link);
  return addUserWithoutRole(work, { ...owner, passwordHash });
}

async function resetPassword(work: UnitOfWork, { link, passwordHash }: Chosen): Promise<UserEntity> {
  const user = await work.lock(UserEntity, holderOf(link));
  await spendLink(work, link);

  await replacePassword(work, user, passwordHash);
  await work.save(user, link.purpose === 'invitation' ? 'accepted-invitation' : 'reset-password');
  if (link.purpose === 'rescue' && user.twoFactor) await removeFactor(work, user, 'reset-two-factor');
  return user;
}

@Controller()
export class RecoveryHandlers {
  @Handles(recovery.request, countMailRequest)
  async request({ email }: Input<typeof recovery.request>, work: UnitOfWork): Promise<Output<typeof recovery.request>> {
    const user = (await mayMail(work, email)) && (await select(work.db, UserEntity, { email, active: true }).getOne());
    if (user) await mailReset(work, user);
    return {};
  }

  /** It opens no session, or whoever holds the mailbox would get past the second factor. */
  @Handles(recovery.setPassword, checkChoice)
  async setPassword(_input: unknown, work: UnitOfWork, chosen: Chosen): Promise<Output<typeof recovery.setPassword>> {
    const user = chosen.link.applicant ? await admitWithPassword(work, chosen) : await resetPassword(work, chosen);
    await rememberAddress(work, user);
    return { email: user.email };
  }
}
