import { clock, Problem, type UnitOfWork } from '@fairlead/service-kit';

const AN_HOUR = { toOneMailbox: 5, fromOneAddress: 100 };

/**
 * Counts a request for mail, and says whether to send it. Past a mailbox's allowance the answer stays the same, and
 * the links that it was already sent still work.
 */
export async function mayMail(work: UnitOfWork, email: string): Promise<boolean> {
  const { address } = work.client;
  const now = clock.now();
  await work.lockName(`mail:${email}`);
  const [{ sent, asked }] = await work.db.query<[{ sent: number; asked: number }]>(
    `SELECT count(*) FILTER (WHERE email = $1)::integer AS sent, count(*) FILTER (WHERE address = $2)::integer AS asked
     FROM mail_requests WHERE asked_at > $3 AND (email = $1 OR address = $2)`,
    [email, address, now.minus({ hours: 1 }).toISO()],
  );
  if (asked >= AN_HOUR.fromOneAddress) {
    throw new Problem(429, 'too-many-attempts', 'Too many mails were asked for from here. Try again in an hour.');
  }
  if (sent >= AN_HOUR.toOneMailbox) return false;

  await work.db.query('INSERT INTO mail_requests VALUES ($1, $2, $3)', [email, address, now.toISO()]);
  return true;
}
