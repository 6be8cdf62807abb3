import { type Input, type Output, type Session, singleSignOn } from '@fairlead/contracts';
import { type Call, forbidden, Handles, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { findLink, holderOf, issueLink, type LinkEntity, spendLink } from '../links/links';
import { settleTry } from '../sessions/throttle';
import { openSession } from '../sessions/tokens';
import { addUserWithoutRole } from '../sign-up/admission';
import { judgeSecondFactor } from '../two-factor/second-factor';
import { UserEntity } from '../users/user.entity';
import { finishHandshake, type ProviderAccount, startHandshake } from './provider';

type SignOn = typeof singleSignOn;

const UNVERIFIED =
  'The provider has not verified your e-mail address. Use your work account, or your password. ' +
  'With Microsoft Entra, an administrator must add the optional claims email and xms_edov to the app.';

function issuerOf(providerSubject: string): string | undefined {
  return providerSubject.split(' ')[0];
}

/** The address finds the user only the first time, since a provider may give it to someone else later. */
async function userFor(work: UnitOfWork, account: ProviderAccount): Promise<UserEntity> {
  const { providerSubject, email } = account;
  await work.lockName(`provider:${providerSubject}`);
  const linked = await select(work.db, UserEntity, { providerSubject }).getOne();
  if (linked) return linked;
  if (!email) throw forbidden('unverified-email', UNVERIFIED);

  const [user] = await work.lockAll(UserEntity, { email });
  if (!user) return addUserWithoutRole(work, { ...account, email });
  if (user.providerSubject && issuerOf(user.providerSubject) === issuerOf(providerSubject)) {
    throw forbidden('other-account', 'Your address belongs to an earlier account here. Ask an administrator.');
  }
  user.providerSubject = providerSubject;
  return work.save(user, 'linked-single-sign-on');
}

/** The provider's answer works once, so a ticket stands in for it while the user is asked for a second factor. */
async function checkTicket({ ticket, code }: Input<SignOn['signIn']>, call: Call): Promise<LinkEntity> {
  const link = await findLink(call, ticket, ['single-sign-on']);
  const user = await select(call.db, UserEntity, holderOf(link)).limit(1).getOneOrFail();
  await settleTry(call, { account: user.email, candidates: [user] }, (work) => judgeSecondFactor(work, user, code));
  return link;
}

@Controller()
export class SingleSignOnHandlers {
  @Handles(singleSignOn.start, (_input, call) => startHandshake(call))
  start(_input: unknown, _work: UnitOfWork, started: Output<SignOn['start']>): Output<SignOn['start']> {
    return started;
  }

  @Handles(singleSignOn.finish, finishHandshake)
  async finish(_input: unknown, work: UnitOfWork, account: ProviderAccount): Promise<Output<SignOn['finish']>> {
    const { id, email, active } = await userFor(work, account);
    if (!active) throw forbidden('deactivated', 'Your account is deactivated. Ask an administrator.');
    return { ticket: await issueLink(work, 'single-sign-on', { email, userId: id }) };
  }

  @Handles(singleSignOn.signIn, checkTicket)
  async signIn(_input: unknown, work: UnitOfWork, link: LinkEntity): Promise<Session> {
    const user = await work.lock(UserEntity, holderOf(link));
    await spendLink(work, link);
    return openSession(work, user);
  }
}
