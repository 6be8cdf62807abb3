import { type Input, type Output, signUp } from '@fairlead/contracts';
import { type Call, Handles, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailAlreadyRegistered, mailConfirmation, mailWarning } from '../links/account-mails';
import { findLink, type LinkEntity, withdrawLinks } from '../links/links';
import { countMailRequest, mayMail } from '../links/mail-allowance';
import { hashNewPassword, passwordMatches } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { addUserWithoutRole, assertMaySignUp } from './admission';
import { claimAddress, latestApplicant } from './applications';

type Application = Input<typeof signUp.request>;
type Nothing = Output<typeof signUp.request>;

async function checkApplication(application: Application, call: Call): Promise<string> {
  await countMailRequest(application, call);
  await assertMaySignUp(call, application.email);
  return hashNewPassword(application.password, application);
}

/**
 * Anyone can sign up with any address, even from its owner's desk. The link proves who holds the mailbox, so the
 * sign-up's password stands only if the same person knows it.
 */
async function checkLink({ token, password }: Input<typeof signUp.confirm>, call: Call): Promise<LinkEntity> {
  const link = await findLink(call, token, ['sign-up', 'new-email']);
  if (!link.applicant || (password && (await passwordMatches(password, link.applicant.passwordHash)))) return link;
  const detail = 'Give the password that you chose when you signed up, or choose a new one.';
  throw refused('password-required', password ? `This is not the sign-up's password. ${detail}` : detail, 'password');
}

async function moveToAddress(work: UnitOfWork, userId: string, email: string): Promise<void> {
  const user = await work.lock(UserEntity, { id: userId });
  await mailWarning(work, user.email, 'The e-mail address was changed');
  user.setDetails({ email });
  await work.save(user);
  await withdrawLinks(work, userId);
}

@Controller()
export class SignUpHandlers {
  @Handles(signUp.request, checkApplication)
  async request({ email, firstName, lastName }: Application, work: UnitOfWork, passwordHash: string): Promise<Nothing> {
    if (!(await mayMail(work, email))) return {};
    if (await select(work.db, UserEntity, { email }).getExists()) await mailAlreadyRegistered(work, email);
    else await mailConfirmation(work, email, { firstName, lastName, passwordHash });
    return {};
  }

  @Handles(signUp.resend, countMailRequest)
  async resend({ email }: Input<typeof signUp.resend>, work: UnitOfWork): Promise<Nothing> {
    const applicant = (await mayMail(work, email)) && (await latestApplicant(work, email));
    if (applicant) await mailConfirmation(work, email, applicant);
    return {};
  }

  @Handles(signUp.confirm, checkLink)
  async confirm(_input: unknown, work: UnitOfWork, link: LinkEntity): Promise<Output<typeof signUp.confirm>> {
    const { email, applicant, userId } = link;
    await claimAddress(work, link);

    if (applicant) await addUserWithoutRole(work, { ...applicant, email });
    if (userId) await moveToAddress(work, userId, email);
    return { email };
  }
}
