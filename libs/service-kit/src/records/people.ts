import type { Caller, Person } from '@fairlead/contracts';

/** As much of a caller or a user as a record keeps. */
export function personOf({ id, name }: Person): Person {
  return { id, name };
}

/** Who signs a mail, and gets its replies. Nobody does for an API key. */
export function senderOf({ name, email }: Caller): { name: string; email: string } | undefined {
  return email ? { name, email } : undefined;
}

/** Stands for whoever filed an anonymous report. */
export const ANONYMOUS: Person = { id: '00000000-0000-0000-0000-000000000000', name: 'Anonymous' };
