import { randomUUID } from 'node:crypto';
import {
  audienceOf,
  mailNotices,
  type MailState,
  notice,
  recordTypeNamed,
  type Tag,
  tagsOf,
} from '@fairlead/contracts';
import type { Attempt } from '../jobs/job';
import { messageOf } from '../problems/failures';
import { clock } from '../runtime/clock';
import { log } from '../runtime/log';
import type { Call } from '../work/call';
import type { UnitOfWork } from '../work/unit-of-work';
import { deliver } from './deliver';
import { type Mail, MAIL_KEY, type MailTopic, NO_MAIL_SERVER } from './queue-mail';
import { type Fault, faultOf } from './refusals';

const LONGEST_REASON = 300;
/** A server that is only away is reported once it has been so for about ten minutes. */
const REPORTED_AT_TRY = 7;

interface Queued {
  id: string;
  topic: MailTopic | null;
  mail: Mail;
}

/** The job that sends one mail. A mail is dropped only once it has left, or its own address or size was refused. */
export async function sendQueuedMail(id: string, call: Call, attempt: Attempt): Promise<void> {
  const [row] = await call.db.query<{ sealed_mail: Buffer; topic: MailTopic | null }[]>(
    'SELECT sealed_mail, topic FROM mail_queue WHERE id = $1',
    [id],
  );
  if (!row) return;
  const queued = { id, topic: row.topic, mail: JSON.parse(call.keys.open(MAIL_KEY, row.sealed_mail)) as Mail };
  const touches: Tag[] = ['Service', ...(row.topic ? tagsOf(recordTypeNamed(row.topic.record.type)) : [])];

  try {
    await deliver(call.settings.mail, id, queued.mail);
  } catch (error) {
    const [fault, reason] = [faultOf(error), messageOf(error).replace(/\s+/g, ' ').slice(0, LONGEST_REASON)];
    await call.commit(touches, (work) => noteFailure(work, queued, fault, reason, attempt));
    if (fault !== 'mail') throw new Error(`The mail to ${queued.mail.to} has not left (${reason}).`, { cause: error });
    log.warn(`Mail ${id} was refused (${reason}).`);
    return;
  }

  const { topic } = queued;
  if (!topic?.table) return drop(call, id);
  await call.commit(touches, async (work) => {
    await drop(work, id);
    if (work.settings.mail.smtpUrl) await show(work, queued, 'sent', null);
    else await show(work, queued, 'not-sent', NO_MAIL_SERVER);
  });
}

async function drop({ db }: Call | UnitOfWork, id: string): Promise<void> {
  await db.query('DELETE FROM mail_queue WHERE id = $1', [id]);
}

async function noteFailure(
  work: UnitOfWork,
  queued: Queued,
  fault: Fault,
  reason: string,
  attempt: Attempt,
): Promise<void> {
  const waiting = await work.db.query<unknown[]>('SELECT FROM mail_queue WHERE id = $1 FOR UPDATE', [queued.id]);
  // It was withdrawn or replaced during this try.
  if (waiting.length === 0) return;

  if (fault === 'mail') await drop(work, queued.id);
  else await keep(work, queued, fault === 'passing' && attempt.number >= REPORTED_AT_TRY ? 'set-up' : fault, reason);

  const hasFailed = fault === 'mail' || attempt.isLast;
  await show(work, queued, hasFailed ? 'failed' : 'queued', reason);
  if (!hasFailed || !queued.topic) return;

  const { record, tell } = queued.topic;
  const { to } = queued.mail;
  const notices = [notice(mailNotices.refused, { label: record.label, to, reason }, tell)];
  const facts = Object.entries({ to, reason }).map(([field, value]) => ({ field, to: value }));
  await work.note(record, 'could-not-be-mailed', facts, { notices });
}

/** Administrators are told once, until all the mail that was stuck has left. */
async function keep(work: UnitOfWork, { id }: Queued, fault: Fault, reason: string): Promise<void> {
  const stuck = await work.db.query<unknown[]>(`SELECT FROM mail_queue WHERE fault = 'set-up' LIMIT 1`);
  await work.db.query(`UPDATE mail_queue SET fault = $2 WHERE id = $1 AND fault IS DISTINCT FROM 'set-up'`, [
    id,
    fault,
  ]);
  if (fault !== 'set-up' || stuck.length > 0) return;

  const notices = [notice(mailNotices.stalled, { reason }, { permission: 'service.manage' })];
  await work.note(
    {
      id: randomUUID(),
      type: 'mail',
      label: 'Outgoing mail',
      divisionIds: null,
    },
    'stalled',
    [{ field: 'reason', to: reason }],
    { notices },
  );
}

/** It is no change by a person, so the version stays, and whoever has the document open can still act on it. */
async function show(work: UnitOfWork, { id, topic }: Queued, state: MailState, reason: string | null): Promise<void> {
  if (!topic?.table) return;
  await work.db.query(`UPDATE ${topic.table} SET sent = sent || $3 WHERE id = $1 AND sent ->> 'mailId' = $2`, [
    topic.record.id,
    id,
    JSON.stringify({ state, reason, ...(state === 'sent' && { at: clock.instant() }) }),
  ]);
  work.concerns(audienceOf(topic.record));
}
