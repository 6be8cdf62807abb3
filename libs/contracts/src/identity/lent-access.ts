import { z } from 'zod';
import { Caller } from '../platform/caller';
import { id, Person } from '../platform/fields';
import { query } from '../platform/operation';

export const LentAccess = z.object({
  /** What both the lender and the role may do now. */
  caller: Caller,
  /** The lender, or the keeper of the key that is. */
  user: Person,
  isKnownRole: z.boolean(),
});
export type LentAccess = z.infer<typeof LentAccess>;

export const lentAccess = {
  resolve: query({
    summary: 'Say what may be done on the authority of a user or an API key, within a role. Null once they have left',
    subject: 'identity.lent-access.resolve',
    access: 'internal',
    input: z.object({ lenderId: id, role: z.string().nullable() }),
    output: LentAccess.nullable(),
  }),
};
