import { recordSearch, recordTypeNamed, users } from '@fairlead/contracts';
import type { PickerSource } from '@fairlead/web-kit';

export const anyRecord: PickerSource<typeof recordSearch.find> = {
  list: recordSearch.find,
  toChoice: ({ id, label, type }) => ({ id, label, detail: recordTypeNamed(type).label }),
};

export const anyUser: PickerSource<typeof users.list> = {
  list: users.list,
  toChoice: ({ id, name }) => ({ id, label: name }),
};
