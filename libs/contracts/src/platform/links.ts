import { z } from 'zod';
import { plainDate, recordFields, text } from './fields';

/** What every operation behind a link takes. Reading is a POST too, so that no log or proxy keeps the token. */
export const byToken = z.object({ token: text(200).describe('What follows the # in the link') });

export const LinkState = z.enum(['open', 'expired', 'revoked']);
export type LinkState = z.infer<typeof LinkState>;

/** The fields of a link that is shared with someone who has no account. */
export const sharedLinkFields = {
  ...recordFields,
  state: LinkState,
  expiresOn: plainDate.describe('The last day on which it works'),
  url: z.string().nullable().describe('Given while it is open, to those who may share one'),
};
