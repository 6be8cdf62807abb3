import { messageOf } from '../problems/failures';
import { BackgroundLoop } from '../runtime/background-loop';
import { clock } from '../runtime/clock';
import { log } from '../runtime/log';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { deliver, isUndeliverable } from './deliver';
import { type Mail, MAIL_KEY } from './queue-mail';

/** How long a replica has a mail to itself. If it dies meanwhile, another takes over. */
const CLAIM = { minutes: 5 };
const LONGEST_PAUSE_SECONDS = 3600;
/** The pause doubles from two seconds to an hour, so this many tries span about three days. */
const MAX_ATTEMPTS = 84;

interface Queued {
  id: string;
  sealed_mail: Buffer;
  attempts: number;
}

/** Empties a service's mail queue. */
export class Postman {
  readonly loop = new BackgroundLoop('The mail queue', 1000, () => this.sendNext());

  constructor(private readonly runtime: ServiceRuntime) {}

  private async sendNext(): Promise<boolean> {
    const { database, keys, settings } = this.runtime;
    const queued = await this.claimNext();
    if (!queued) return false;

    const { id, attempts } = queued;
    try {
      await deliver(settings.mail, id, JSON.parse(keys.open(MAIL_KEY, queued.sealed_mail)) as Mail);
    } catch (error) {
      if (attempts < MAX_ATTEMPTS && !isUndeliverable(error)) {
        const seconds = Math.min(2 ** attempts, LONGEST_PAUSE_SECONDS);
        log.warn(`Mail ${id} was not sent (${messageOf(error)}). The next try is in ${seconds} seconds.`);
        const dueAt = clock.now().plus({ seconds }).toISO();
        await database.query('UPDATE mail_queue SET due_at = $2 WHERE id = $1', [id, dueAt]);
        return true;
      }
      log.error(`Mail ${id} was given up at try ${attempts} (${messageOf(error)}).`);
    }
    await database.query('DELETE FROM mail_queue WHERE id = $1', [id]);
    return true;
  }

  private async claimNext(): Promise<Queued | undefined> {
    const now = clock.now();
    const [queued] = await this.runtime.database.query<Queued[]>(
      `WITH claimed AS (
         UPDATE mail_queue SET attempts = attempts + 1, due_at = $2
         WHERE id = (SELECT id FROM mail_queue WHERE due_at <= $1 ORDER BY due_at, id LIMIT 1 FOR UPDATE SKIP LOCKED)
         RETURNING *
       ) SELECT * FROM claimed`,
      [now.toISO(), now.plus(CLAIM).toISO()],
    );
    return queued;
  }
}
