import { inWords, recordSearch, users } from '@fairlead/contracts';
import type { Source } from '@fairlead/web-kit';

export const anyRecord: Source<typeof recordSearch.find> = {
  list: recordSearch.find,
  toChoice: ({ id, label, type }) => ({ id, label, detail: inWords(type) }),
};

export const anyUser: Source<typeof users.list> = {
  list: users.list,
  toChoice: ({ id, name }) => ({ id, label: name }),
};
