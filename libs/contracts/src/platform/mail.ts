import { z } from 'zod';
import { instant } from './fields';

export const MailState = z.enum(['queued', 'sent', 'failed', 'not-sent']);
export type MailState = z.infer<typeof MailState>;

/** A document's last mail. */
export const Mailing = z.object({
  to: z.string(),
  at: instant,
  state: MailState.optional().describe(
    'Sent means that the mail server took it, and not sent that there is none. Release 0.1.0 recorded no state',
  ),
  reason: z.string().nullable().optional().describe('Why it has not left'),
});
export type Mailing = z.infer<typeof Mailing>;

export function mailingInWords({ to }: Mailing): string {
  return `to ${to}`;
}
