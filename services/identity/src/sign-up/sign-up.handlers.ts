import { type Input, type Output, signUp } from '@fairlead/contracts';
import { type Call, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailAlreadyRegistered, mailConfirmation, mailWarning } from '../links/letters';
import { deadLink, findLink, LinkEntity, spendLink, withdrawLinks } from '../links/links';
import { countMailRequest, mayMail } from '../links/mail-allowance';
import { hashNewPassword } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { admit, assertMaySignUp } from './admission';

type Application = Input<typeof signUp.request>;
type Nothing = Output<typeof signUp.request>;

async function checkApplication(application: Application, call: Call): Promise<string> {
  await countMailRequest(application, call);
  await assertMaySignUp(call, application.email);
  return hashNewPassword(application.password, application);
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
    if (await work.db.existsBy(UserEntity, { email })) await mailAlreadyRegistered(work, email);
    else await mailConfirmation(work, email, { firstName, lastName, passwordHash });
    return {};
  }

  @Handles(signUp.resend, countMailRequest)
  async resend({ email }: Input<typeof signUp.resend>, work: UnitOfWork): Promise<Nothing> {
    if (!(await mayMail(work, email))) return {};
    const latest = await work.db.findOne(LinkEntity, {
      where: { email, purpose: 'sign-up' },
      order: { expiresAt: 'DESC' },
    });
    if (latest?.applicant) await mailConfirmation(work, email, latest.applicant);
    return {};
  }

  @Handles(signUp.confirm)
  async confirm({ token }: Input<typeof signUp.confirm>, work: UnitOfWork): Promise<Output<typeof signUp.confirm>> {
    const link = await findLink(work, token, ['sign-up', 'new-email']);
    const { email, applicant, userId } = link;
    await work.lockName(`mail:${email}`);
    await spendLink(work, link);
    if (await work.db.existsBy(UserEntity, { email })) throw deadLink();

    if (applicant) await admit(work, { ...applicant, email });
    if (userId) await moveToAddress(work, userId, email);
    await work.db.delete(LinkEntity, { email, purpose: 'sign-up' });
    return { email };
  }
}
