import { type Input, type Output, twoFactor } from '@fairlead/contracts';
import { Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { mailWarning } from '../links/account-mails';
import { askPasswordAgain, lockSelf } from '../own-account/self';
import { RoleCatalogue } from '../roles/role-catalogue';
import { endSessionsOf } from '../sessions/ending';
import type { UserEntity } from '../users/user.entity';
import { assertHasFactor, newRecoveryCodes, newSecret, removeFactor, spendAppCode } from './second-factor';

type TwoFactor = typeof twoFactor;

async function lockWithoutFactor(work: UnitOfWork): Promise<UserEntity> {
  const user = await lockSelf(work);
  if (user.twoFactor) throw refused('already-on', 'Two-factor sign-in is on. Turn it off first to change the app.');
  return user;
}

@Controller()
export class TwoFactorHandlers {
  @Handles(twoFactor.start, askPasswordAgain)
  async start(_input: unknown, work: UnitOfWork): Promise<Output<TwoFactor['start']>> {
    return newSecret(work, await lockWithoutFactor(work));
  }

  @Handles(twoFactor.confirm)
  async confirm({ code }: Input<TwoFactor['confirm']>, work: UnitOfWork): Promise<Output<TwoFactor['confirm']>> {
    const user = await lockWithoutFactor(work);
    if (!(await spendAppCode(work, user, code))) {
      throw refused(
        'invalid-code',
        "This is not the app's present code. Check your phone's clock, and try again.",
        'code',
      );
    }
    user.twoFactor = true;
    await work.save(user, 'enabled-two-factor');
    // They were opened with the password alone.
    await endSessionsOf(work, user.id, { except: work.caller.sessionId });
    await mailWarning(work, user.email, 'Two-factor sign-in was turned on');
    return { recoveryCodes: await newRecoveryCodes(work, user) };
  }

  @Handles(twoFactor.renewRecoveryCodes, askPasswordAgain)
  async renewRecoveryCodes(_input: unknown, work: UnitOfWork): Promise<Output<TwoFactor['renewRecoveryCodes']>> {
    const user = await lockSelf(work);
    assertHasFactor(user);
    await mailWarning(work, user.email, 'The recovery codes were replaced');
    return { recoveryCodes: await newRecoveryCodes(work, user) };
  }

  @Handles(twoFactor.stop, askPasswordAgain)
  async stop(_input: unknown, work: UnitOfWork): Promise<Output<TwoFactor['stop']>> {
    const user = await lockSelf(work);
    if ((await RoleCatalogue.read(work)).requiresTwoFactor(user.roles)) {
      const detail = 'Your role requires two-factor sign-in. To change the app, ask an administrator to reset it.';
      throw refused('two-factor-required', detail);
    }
    await removeFactor(work, user, 'disabled-two-factor');
    return {};
  }
}
