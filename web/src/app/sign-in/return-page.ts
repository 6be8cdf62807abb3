import type { Session } from '@fairlead/contracts';

/** The page that sent someone to sign in. It travels in the history entry, so no link from elsewhere can choose it. */
export interface ReturnPage {
  from?: string;
  /** Who had it open, if anyone had. */
  userId?: string;
  /** Their session has run out on a device that keeps a vessel, and stands until a new one takes its place. */
  isRenewal?: boolean;
}

/** Someone comes back to their own page, or to a link that they followed, and never to the last person's page. */
export function landingPageOf({ user }: Session, { from = '/dashboard', userId = user.id }: ReturnPage): string {
  return userId === user.id ? from : '/dashboard';
}
