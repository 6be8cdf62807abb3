import { type Input, type Output, ownAccount, type Profile } from '@fairlead/contracts';
import { type Call, clock, Handles, notFound, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { mailAlreadyRegistered, mailNewAddress } from '../links/account-mails';
import { LinkEntity } from '../links/links';
import { countMailRequest, mayMail } from '../links/mail-allowance';
import { endSessions } from '../sessions/ending';
import { SESSION_LIFE, SessionEntity } from '../sessions/session.entity';
import { hashNewPassword, replacePassword } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { profileOf } from './profile';
import { askPasswordAgain, lockSelf } from './self';

type Own = typeof ownAccount;
type Nothing = Output<Own['changePassword']>;

const MAX_DEVICES_LISTED = 100;

async function checkBothPasswords(input: Input<Own['changePassword']>, call: Call): Promise<string> {
  return hashNewPassword(input.password, await askPasswordAgain(input, call));
}

async function checkMove(input: Input<Own['changeEmail']>, call: Call): Promise<UserEntity> {
  await countMailRequest(input, call);
  return askPasswordAgain(input, call);
}

@Controller()
export class OwnAccountHandlers {
  @Handles(ownAccount.update)
  async update(details: Input<Own['update']>, work: UnitOfWork): Promise<Profile> {
    const user = await lockSelf(work);
    user.setDetails(details);
    return profileOf(await work.save(user), work);
  }

  @Handles(ownAccount.changePassword, checkBothPasswords)
  async changePassword(_input: unknown, work: UnitOfWork, passwordHash: string): Promise<Nothing> {
    const user = await lockSelf(work);
    await replacePassword(work, user, passwordHash, { except: work.caller.sessionId });
    await work.save(user, 'changed-password');
    return {};
  }

  @Handles(ownAccount.changeEmail, checkMove)
  async changeEmail({ email }: Input<Own['changeEmail']>, work: UnitOfWork, user: UserEntity): Promise<Nothing> {
    if (email === user.email) throw refused('same-email', 'This is your present address. Give the new one.', 'email');
    if (!(await mayMail(work, email))) return {};

    // An earlier link may have gone to a mistyped address.
    await work.db.delete(LinkEntity, { userId: user.id, purpose: 'new-email' });
    if (await select(work.db, UserEntity, { email }).getExists()) await mailAlreadyRegistered(work, email);
    else await mailNewAddress(work, user, email);
    return {};
  }

  @Handles(ownAccount.devices)
  async devices(_input: unknown, { db, caller }: Call): Promise<Output<Own['devices']>> {
    const [sessions, total] = await select(db, SessionEntity, {
      userId: caller.id,
      endedAt: IsNull(),
      createdAt: MoreThan(clock.now().minus(SESSION_LIFE).toISO()),
    })
      .orderBy('record.createdAt', 'DESC')
      .limit(MAX_DEVICES_LISTED)
      .getManyAndCount();
    return {
      total,
      items: sessions.map(({ id, device, address, createdAt, refreshedAt }) => ({
        id,
        name: device,
        address,
        signedInAt: createdAt,
        lastActiveAt: refreshedAt ?? createdAt,
        current: id === caller.sessionId,
      })),
    };
  }

  @Handles(ownAccount.signOutDevice)
  async signOutDevice({ id }: Input<Own['signOutDevice']>, work: UnitOfWork): Promise<Nothing> {
    const own = await work.lockAll(SessionEntity, { id, userId: work.caller.id });
    if (own.length === 0) throw notFound();
    await endSessions(work, own);
    return {};
  }
}
