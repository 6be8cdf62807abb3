import { v7 as newId } from 'uuid';
import type { UnitOfWork } from '../work/unit-of-work';

export const MAIL_KEY = 'mail';

export interface Mail {
  /** One address. */
  to: string;
  subject: string;
  text: string;
  /** One address. */
  replyTo?: string;
  attachments?: { filename: string; content: string; encoding: 'base64' }[];
}

/** The mail leaves once the work has committed. It may hold a link that signs in, so it waits encrypted. */
export async function queueMail(work: UnitOfWork, { to, subject, text, replyTo, attachments }: Mail): Promise<void> {
  const sealed = work.keys.seal(MAIL_KEY, JSON.stringify({ to, subject, text, replyTo, attachments }));
  await work.db.query('INSERT INTO mail_queue (id, sealed_mail) VALUES ($1, $2)', [newId(), sealed]);
}
