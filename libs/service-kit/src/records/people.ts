import type { Person } from '@fairlead/contracts';

/** As much of a caller or a user as a record keeps. */
export function personOf({ id, name }: Person): Person {
  return { id, name };
}
