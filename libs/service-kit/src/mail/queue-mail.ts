import type { Mailing, Recipients, RecordFacts } from '@fairlead/contracts';
import { v7 as newId } from 'uuid';
import type { Job } from '../jobs/job';
import type { RecordEntity } from '../records/record.entity';
import { clock } from '../runtime/clock';
import type { UnitOfWork } from '../work/unit-of-work';

export const MAIL_KEY = 'mail';
export const NO_MAIL_SERVER = 'No mail server is set up. Download the PDF, and send it yourself.';

/** With a pause that grows to an hour, its tries span about three days. */
export const sendMail: Job = { name: 'send-mail', tries: 80, longestPauseSeconds: 3600, oneAtATime: true };

export interface Mail {
  /** One address. */
  to: string;
  subject: string;
  text: string;
  /** One address. */
  replyTo?: string;
  attachments?: { filename: string; content: string; encoding: 'base64' }[];
}

/** The record that a mail is about. Its history says if the mail did not leave. */
export interface MailTopic {
  record: RecordFacts & { id: string };
  /** Who is told of a failure. */
  tell: Recipients;
  /** The record's table, if its column `sent` follows this mail. */
  table?: string;
}

/** What a mailed document keeps in its column `sent`. */
export type KeptMailing = Mailing & { mailId?: string };

export function topicOf(record: RecordEntity, tell: Recipients): MailTopic {
  return { record: { ...record.describe(), id: record.id }, tell };
}

/**
 * The mail leaves once the work has committed. It may hold a link that signs in, so it waits encrypted. Someone is
 * waiting for one that is urgent. Returns its id.
 */
export async function queueMail(
  work: UnitOfWork,
  { to, subject, text, replyTo, attachments }: Mail,
  { topic, urgent }: { topic?: MailTopic; urgent?: boolean } = {},
): Promise<string> {
  const id = newId();
  const sealed = work.keys.seal(MAIL_KEY, JSON.stringify({ to, subject, text, replyTo, attachments }));
  await work.db.query('INSERT INTO mail_queue (id, sealed_mail, topic) VALUES ($1, $2, $3)', [
    id,
    sealed,
    topic && JSON.stringify(topic),
  ]);
  await work.queue({ job: sendMail, id, urgent });
  return id;
}

/** Mails a locked document in the caller's name, and returns what to save as its `sent`. */
export async function mailDocument(
  work: UnitOfWork,
  document: RecordEntity & { sent: KeptMailing | null },
  mail: Mail,
): Promise<KeptMailing> {
  // One that is stuck would leave as well, once the mail server is back.
  const [replaced] = await work.db.query<{ fault: string }[]>(
    'WITH gone AS (DELETE FROM mail_queue WHERE id = $1 AND fault IS NOT NULL RETURNING fault) SELECT fault FROM gone',
    [document.sent?.mailId],
  );

  const { tableName: table } = work.db.dataSource.getMetadata(document.constructor);
  const topic = { ...topicOf(document, { userIds: [work.caller.id] }), table };
  const mailId = await queueMail(work, mail, { topic });
  // Administrators have been told of that one.
  if (replaced) await work.db.query('UPDATE mail_queue SET fault = $2 WHERE id = $1', [mailId, replaced.fault]);
  const state = work.settings.mail.smtpUrl ? 'queued' : 'not-sent';
  return { mailId, to: mail.to, at: clock.instant(), state, reason: state === 'queued' ? null : NO_MAIL_SERVER };
}

/** Drops the waiting mail of a locked document that no longer stands as it was printed. The caller saves the document. */
export async function withdrawMail(
  work: UnitOfWork,
  document: RecordEntity & { sent: KeptMailing | null },
  deed: string,
): Promise<void> {
  const withdrawn = await work.db.query<{ id: string }[]>(
    `WITH gone AS (DELETE FROM mail_queue WHERE topic -> 'record' ->> 'id' = $1 RETURNING id) SELECT id FROM gone`,
    [document.id],
  );
  const { sent } = document;
  if (sent?.state !== 'queued' || !withdrawn.some(({ id }) => id === sent.mailId)) return;
  document.sent = { ...sent, state: 'not-sent', reason: `It was ${deed} before the mail left.` };
}
