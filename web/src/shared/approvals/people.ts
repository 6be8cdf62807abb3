import { delegations, type Permission, type Person, type User, users } from '@fairlead/contracts';
import type { PickerSource } from '@fairlead/web-kit';

export const everyone: PickerSource = {
  list: users.list,
  toChoice: ({ id, name, email, active }: User) => ({ id, label: name, detail: active ? email : 'Deactivated' }),
};

export function holdersOf(permission: Permission): PickerSource {
  return { ...everyone, filters: { active: true, permission } };
}

/** For approvers, who may not see the list of users. */
export const fellowApprovers: PickerSource = {
  list: delegations.delegates,
  toChoice: ({ id, name }: Person) => ({ id, label: name }),
};
