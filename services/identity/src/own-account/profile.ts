import type { Profile } from '@fairlead/contracts';
import { type Context, select } from '@fairlead/service-kit';
import type { ApiKeyEntity } from '../api-keys/api-key.entity';
import { accessRightsOf } from '../api-keys/keepers';
import { type CompanyEntity, theCompany } from '../company/company.entity';
import { RoleCatalogue } from '../roles/role-catalogue';
import { UserEntity } from '../users/user.entity';

type FullProfile = Profile & { company: CompanyEntity };

function grantsOf(roles: string[], book: RoleCatalogue): Pick<Profile, 'roles' | 'roleNames' | 'permissions'> {
  return { roles, roleNames: book.namesOf(roles), permissions: book.permissionsOf(roles) };
}

/** A user whose role requires a second factor can do nothing but set one up. */
export async function profileOf(user: UserEntity, context: Context): Promise<FullProfile> {
  const book = await RoleCatalogue.read(context);
  const twoFactorRequired = book.requiresTwoFactor(user.roles);
  const roles = twoFactorRequired && !user.twoFactor ? [] : user.roles;
  return {
    ...user.toPerson(),
    ...grantsOf(roles, book),
    twoFactorRequired,
    hasPassword: user.passwordHash !== null,
    company: await theCompany(context),
  };
}

/** A key acts under its own name, so that the audit trail tells it from the person who made it. */
export async function profileOfKey(key: ApiKeyEntity, context: Context): Promise<FullProfile | null> {
  const book = await RoleCatalogue.read(context);
  const rights = accessRightsOf(key, await select(context.db, UserEntity, { id: key.keeper.id }).getOneOrFail(), book);
  if (!rights) return null;

  return {
    ...key,
    name: `${key.name} (API key)`,
    firstName: key.name,
    lastName: '',
    email: '',
    phone: null,
    active: true,
    invited: false,
    twoFactor: false,
    twoFactorRequired: false,
    hasPassword: false,
    lastSignInAt: null,
    ...grantsOf([key.role], book),
    ...rights,
    company: await theCompany(context),
  };
}
