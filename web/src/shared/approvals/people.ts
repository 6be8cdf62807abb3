import { delegations, type Permission, type Person, type User, users } from '@fairlead/contracts';
import type { Source } from '@fairlead/web-kit';

export const everyone: Source = {
  list: users.list,
  toChoice: ({ id, name, email, active }: User) => ({ id, label: name, detail: active ? email : 'Deactivated' }),
};

export function holdersOf(permission: Permission): Source {
  return { ...everyone, filters: { active: true, permission } };
}

/** For approvers, who may not see the list of users. */
export const fellowApprovers: Source = {
  list: delegations.delegates,
  toChoice: ({ id, name }: Person) => ({ id, label: name }),
};
