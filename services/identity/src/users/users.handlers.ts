import { type Input, type User, users } from '@fairlead/contracts';
import { type Call, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertVessels } from '../divisions/limits';
import { mailInvitation } from '../links/account-mails';
import { withdrawLinks } from '../links/links';
import { endSessionsOf } from '../sessions/ending';
import { removeFactor } from '../two-factor/second-factor';
import { addUser, assertSomeoneElse, type Changes, changeUser, lockManaged } from './managing';
import { hashNewPassword } from './passwords';
import { showUser } from './show-user';
import { UserEntity } from './user.entity';

/** Checks the vessels, and hashes the password if there is one. */
async function prepare({ password, ...changes }: Changes & { id?: string }, call: Call): Promise<string | undefined> {
  const edited = changes.id === undefined ? undefined : await call.get(UserEntity, changes.id);
  const newVessels = (changes.vesselAssetIds ?? []).filter((id) => !edited?.vesselAssetIds.includes(id));
  await assertVessels(call, newVessels);
  return password === undefined ? undefined : hashNewPassword(password, { ...edited, ...changes });
}

@Controller()
export class UserHandlers {
  @Handles(users.create, prepare)
  create(draft: Input<typeof users.create>, work: UnitOfWork, passwordHash?: string): Promise<User> {
    return addUser(work, draft, passwordHash);
  }

  @Handles(users.update, prepare)
  update(input: Input<typeof users.update>, work: UnitOfWork, passwordHash?: string): Promise<User> {
    return changeUser(work, input, passwordHash);
  }

  @Handles(users.deactivate)
  deactivate(input: Input<typeof users.deactivate>, work: UnitOfWork): Promise<User> {
    return changeUser(work, { ...input, active: false });
  }

  @Handles(users.activate)
  activate(input: Input<typeof users.activate>, work: UnitOfWork): Promise<User> {
    return changeUser(work, { ...input, active: true });
  }

  @Handles(users.invite)
  async invite(input: Input<typeof users.invite>, work: UnitOfWork): Promise<User> {
    const { user, book } = await lockManaged(work, input);
    if (!user.active) throw refused('not-invited', `${user.name} is deactivated. Activate them first.`);
    if (!user.invited) throw refused('not-invited', `${user.name} has joined, and can ask for a password reset.`);

    await withdrawLinks(work, user.id);
    await mailInvitation(work, user);
    return showUser(user, work.caller, book);
  }

  @Handles(users.resetTwoFactor)
  async resetTwoFactor(input: Input<typeof users.resetTwoFactor>, work: UnitOfWork): Promise<User> {
    const { user, book } = await lockManaged(work, input);
    assertSomeoneElse(work, user);
    await removeFactor(work, user, 'reset-two-factor');
    // The lost device may still be signed in.
    await endSessionsOf(work, user.id);
    return showUser(user, work.caller, book);
  }
}
