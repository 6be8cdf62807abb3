import { type Input, type Output, signUp } from '@fairlead/contracts';
import { type Call, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailAlreadyRegistered, mailConfirmation, mailWarning } from '../links/letters';
import { type Applicant, findLink, withdrawLinks } from '../links/links';
import { countMailRequest, mayMail } from '../links/mail-allowance';
import { networkOf } from '../sessions/network';
import { hashNewPassword, passwordMatches } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { admit, assertMaySignUp } from './admission';
import { claimAddress, contest, latestApplicant, vouchedPassword } from './applications';

type Application = Input<typeof signUp.request>;
type Nothing = Output<typeof signUp.request>;

/** Someone who signs up twice with one password keeps its first hash, and so does not contest their own sign-up. */
async function checkApplication(application: Application, call: Call): Promise<string> {
  const { email, password } = application;
  await countMailRequest(application, call);
  await assertMaySignUp(call, email);

  const fresh = await hashNewPassword(password, application);
  const earlier = (await latestApplicant(call, email))?.passwordHash;
  return (await passwordMatches(password, earlier)) && earlier ? earlier : fresh;
}

async function admitApplicant(work: UnitOfWork, email: string, applicant: Applicant): Promise<void> {
  const passwordHash = vouchedPassword(work, applicant);
  if (!passwordHash) {
    throw refused('password-required', 'To show that this sign-up is your own, choose its password again.');
  }
  await admit(work, { email, firstName: applicant.firstName, lastName: applicant.lastName, passwordHash });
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
  async request({ email, firstName, lastName }: Application, work: UnitOfWork, hash: string): Promise<Nothing> {
    const isMailed = await mayMail(work, email);
    // Even with no mail left to send, or a stranger could use up the allowance to keep their password.
    const passwordHash = (await contest(work, email, hash)) ? undefined : hash;
    if (!isMailed) return {};

    if (await work.db.existsBy(UserEntity, { email })) await mailAlreadyRegistered(work, email);
    else await mailConfirmation(work, email, { firstName, lastName, passwordHash, network: networkOf(work) });
    return {};
  }

  @Handles(signUp.resend, countMailRequest)
  async resend({ email }: Input<typeof signUp.resend>, work: UnitOfWork): Promise<Nothing> {
    const applicant = (await mayMail(work, email)) && (await latestApplicant(work, email));
    if (applicant) await mailConfirmation(work, email, applicant);
    return {};
  }

  @Handles(signUp.confirm)
  async confirm({ token }: Input<typeof signUp.confirm>, work: UnitOfWork): Promise<Output<typeof signUp.confirm>> {
    const link = await findLink(work, token, ['sign-up', 'new-email']);
    const { email, applicant, userId } = link;
    await claimAddress(work, link);

    if (applicant) await admitApplicant(work, email, applicant);
    if (userId) await moveToAddress(work, userId, email);
    return { email };
  }
}
