import { queueMail, topicOf, type UnitOfWork } from '@fairlead/service-kit';
import { Duration } from 'luxon';
import { theCompany } from '../company/company.entity';
import type { UserEntity } from '../users/user.entity';
import { type Applicant, issueLink, linkLives, type Purpose } from './links';

const IF_NOT_YOU = 'If you did not ask for this, ignore this mail.';

async function send(
  work: UnitOfWork,
  to: string,
  subject: string,
  paragraphs: string[],
  invited?: UserEntity,
): Promise<void> {
  const topic = invited && topicOf(invited, { userIds: [work.caller.id] });
  await queueMail(work, { to, subject, text: paragraphs.join('\n\n') }, { topic });
}

/** In the fragment, the token reaches no access log and no other site. */
async function linkTo(
  work: UnitOfWork,
  page: string,
  purpose: Purpose,
  holder: Parameters<typeof issueLink>[2],
): Promise<string> {
  const life = Duration.fromObject(linkLives[purpose], { locale: 'en' }).toHuman();
  const token = await issueLink(work, purpose, holder);
  return `${work.settings.publicUrl}${page}#${token}\n\nThe link works once, within ${life}.`;
}

/** It repeats nothing that was typed, or a stranger could send any words to any address. */
export async function mailConfirmation(work: UnitOfWork, email: string, applicant: Applicant): Promise<void> {
  await send(work, email, 'Confirm your account', [
    `Open this link to confirm your Fairlead account at ${(await theCompany(work)).name}:`,
    await linkTo(work, '/auth/confirm', 'sign-up', { email, applicant }),
    IF_NOT_YOU,
  ]);
}

export function mailAlreadyRegistered(work: UnitOfWork, email: string): Promise<void> {
  return send(work, email, 'You already have an account', [
    'Someone tried to register this address with Fairlead, where it has an account already. Nothing has changed.',
    `If you have forgotten your password, reset it at ${work.settings.publicUrl}/reset-password`,
  ]);
}

export async function mailInvitation(work: UnitOfWork, user: UserEntity): Promise<void> {
  const { id, email } = user;
  const { name } = await theCompany(work);
  await send(
    work,
    email,
    `You are invited to ${name}`,
    [
      `${work.caller.name} has made you a Fairlead account at ${name}. Open this link to choose your password:`,
      await linkTo(work, '/auth/invitation', 'invitation', { email, userId: id }),
    ],
    user,
  );
}

export async function mailReset(work: UnitOfWork, { id, email }: UserEntity): Promise<void> {
  await send(work, email, 'Reset your password', [
    'Open this link to choose a new Fairlead password:',
    await linkTo(work, '/reset-password', 'reset', { email, userId: id }),
    IF_NOT_YOU,
  ]);
}

export async function mailNewAddress(work: UnitOfWork, { id }: UserEntity, email: string): Promise<void> {
  await send(work, email, 'Confirm your new address', [
    'Open this link to sign in to Fairlead with this address from now on:',
    await linkTo(work, '/auth/confirm', 'new-email', { email, userId: id }),
    IF_NOT_YOU,
  ]);
}

/** Tells the owner of a change to how they sign in, in case it was not theirs. */
export function mailWarning(work: UnitOfWork, email: string, change: string): Promise<void> {
  return send(work, email, change, [
    `${change} for your Fairlead account at ${work.settings.publicUrl}`,
    'If you did not expect this, tell your administrator at once.',
  ]);
}
