import { timingSafeEqual } from 'node:crypto';
import { auth, type Company, type Input, type Session } from '@fairlead/contracts';
import { assign, conflict, forbidden, Handles, select, ServiceRuntime, type UnitOfWork } from '@fairlead/service-kit';
import { Controller, Inject, type OnModuleInit } from '@nestjs/common';
import { ADMINISTRATOR } from '../roles/built-in-roles';
import { openSession } from '../sessions/tokens';
import { assertStrong, weaknessOf } from '../users/password-strength';
import { hashPassword } from '../users/passwords';
import { UserEntity } from '../users/user.entity';
import { CompanyEntity } from './company.entity';

type SetUp = Input<typeof auth.setUp>;

const UNATTENDED_COMPANY: Company = { name: 'My company', baseCurrency: 'USD', timeZone: 'UTC' };

@Controller()
export class SetUpHandlers implements OnModuleInit {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  /** Until there is a company, each start either creates it from the settings or offers the link that does. */
  async onModuleInit(): Promise<void> {
    const { firstAdministrator, publicUrl } = this.runtime.settings;

    await this.runtime.commit(async (work) => {
      if (await isSetUp(work)) return;
      if (firstAdministrator) {
        await found(work, UNATTENDED_COMPANY, { ...firstAdministrator, firstName: 'First', lastName: 'Administrator' });
        if (await weaknessOf(firstAdministrator.password, firstAdministrator)) {
          this.runtime.notices.push('FAIRLEAD_ADMIN_PASSWORD is easy to guess. Sign in, and change it on My profile.');
        }
      } else {
        // In the fragment, the token reaches no access log.
        const link = `${publicUrl}/setup#${this.setUpToken}`;
        this.runtime.notices.push(`Create the company and its administrator with this one-time link:\n${link}`);
      }
    });
  }

  @Handles(auth.setUp)
  async setUp({ token, company, administrator }: SetUp, work: UnitOfWork): Promise<Session> {
    const digestOf = (text: string): Buffer => Buffer.from(this.runtime.keys.digest('comparison', text));
    if (!timingSafeEqual(digestOf(token), digestOf(this.setUpToken))) {
      throw forbidden('invalid-token', 'This set-up link is not valid. Use the one that Fairlead printed at start.');
    }
    if (await isSetUp(work)) throw conflict('already-set-up', 'This link has been used. Sign in instead.');

    await assertStrong(administrator.password, administrator, 'administrator.password');
    return openSession(work, await found(work, company, administrator));
  }

  /** Derived from the secret, so that every replica offers the same link. It dies when the company exists. */
  private get setUpToken(): string {
    return this.runtime.keys.digest('set-up', 'link');
  }
}

async function isSetUp(work: UnitOfWork): Promise<boolean> {
  await work.lockName('set-up');
  return select(work.db, CompanyEntity).getExists();
}

async function found(work: UnitOfWork, company: Company, administrator: SetUp['administrator']): Promise<UserEntity> {
  const { password, ...person } = administrator;
  await work.save(assign(new CompanyEntity(), company));

  const user = assign(new UserEntity(), { roles: [ADMINISTRATOR], passwordHash: await hashPassword(password) });
  user.setDetails(person);
  return work.save(user);
}
