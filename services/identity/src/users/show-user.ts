import { type Caller, holds, isLimited, isLimitedToVessels, type User } from '@fairlead/contracts';
import type { RoleCatalogue } from '../roles/role-catalogue';
import type { UserEntity } from './user.entity';

function mayManage(caller: Caller, { roles, divisionIds }: UserEntity, book: RoleCatalogue): boolean {
  const seesNoMore =
    !isLimited(caller) || (!isLimitedToVessels(caller) && divisionIds.every((id) => caller.divisionIds.includes(id)));
  const doesNoMore = book.permissionsOf(roles).every((permission) => holds(caller, permission));
  return holds(caller, 'user.write') && seesNoMore && doesNoMore;
}

export function showUser(user: UserEntity, caller: Caller, book: RoleCatalogue): User {
  const actions = [
    'edit',
    ...(user.invited && user.active ? ['invite'] : []),
    ...(user.twoFactor && user.id !== caller.id ? ['reset-two-factor'] : []),
  ];
  return { ...user.toPerson(), actions: mayManage(caller, user, book) ? actions : [] };
}
