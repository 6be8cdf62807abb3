import { type Call, clock, Scheduled } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

@Controller()
export class ForgettingJob {
  /** A failed sign-in stays in the audit trail. An expired sign-up is kept a week, so that its link can be resent. */
  @Scheduled({ name: 'forget-expired-secrets', every: { days: 1 } })
  async forget({ db }: Call): Promise<void> {
    const daysAgo = (days: number): [string] => [clock.now().minus({ days }).toISO()];
    await db.query('DELETE FROM refresh_tokens WHERE expires_at <= $1', daysAgo(0));
    await db.query('DELETE FROM links WHERE expires_at <= $1', daysAgo(7));
    await db.query('DELETE FROM mail_requests WHERE asked_at <= $1', daysAgo(1));
    await db.query('DELETE FROM sign_in_attempts WHERE created_at <= $1', daysAgo(1));
    await db.query('DELETE FROM known_addresses WHERE proven_at <= $1', daysAgo(90));
  }
}
