import { type Input, type LentAccess, lentAccess, type Person, type Profile } from '@fairlead/contracts';
import { type Call, clock, Handles, personOf, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { CompanyEntity } from '../company/company.entity';
import { profileOf, profileOfKey } from '../own-account/profile';
import { RoleCatalogue } from '../roles/role-catalogue';
import { UserEntity } from '../users/user.entity';
import { ApiKeyEntity } from './api-key.entity';

interface Lender {
  profile: Profile & { company: CompanyEntity };
  user: Person;
}

async function lenderWith(id: string, call: Call): Promise<Lender | null> {
  const user = await select(call.db, UserEntity, { id, active: true }).getOne();
  if (user) return { profile: await profileOf(user, call), user: personOf(user) };

  const key = await select(call.db, ApiKeyEntity, { id }).getOne();
  const profile = key && (await profileOfKey(key, call));
  return profile && key.statusOn(clock.today(profile.company.timeZone)) === 'active'
    ? { profile, user: key.keeper }
    : null;
}

@Controller()
export class LentAccessQueries {
  @Handles(lentAccess.resolve)
  async resolve({ lenderId, role }: Input<typeof lentAccess.resolve>, call: Call): Promise<LentAccess | null> {
    const lender = await lenderWith(lenderId, call);
    if (!lender) return null;

    const { profile, user } = lender;
    const book = await RoleCatalogue.read(call);
    const roles = role === null ? profile.roles : [role];
    const permissions = book.permissionsOf(roles).filter((permission) => profile.permissions.includes(permission));
    return {
      caller: { ...profile, roles, permissions, sessionId: lenderId },
      user,
      isKnownRole: role === null || book.roles.some(({ key }) => key === role),
    };
  }
}
