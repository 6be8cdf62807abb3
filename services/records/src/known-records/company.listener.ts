import type { EventOf, Feed } from '@fairlead/contracts';
import { type Context, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';

const companyZone = {
  source: 'identity',
  recordTypes: ['company'],
  state: z.object({ version: z.int(), timeZone: z.string() }),
} satisfies Feed;

/** Scheduled work has no caller to take the company's time zone from. */
export async function companyTimeZone({ db }: Context): Promise<string> {
  const [{ zone }] = await db.query<[{ zone: string }]>('SELECT time_zone AS zone FROM calendar');
  return zone;
}

@Controller()
export class CompanyListener {
  @Listens({ name: 'company-zone', feed: companyZone, touches: [] })
  async follow(events: EventOf<typeof companyZone>[], { db }: UnitOfWork): Promise<void> {
    for (const { state } of events) {
      await db.query('UPDATE calendar SET time_zone = $1, company_version = $2 WHERE company_version < $2', [
        state.timeZone,
        state.version,
      ]);
    }
  }
}
