import { type RecordEvent, recordTypeNamed, type ServiceName } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller, type Type } from '@nestjs/common';
import { z } from 'zod';
import { appendToChain } from '../audit/chain';
import { entryFor } from '../audit/entry-for';
import { copyCustomValues } from '../custom-values/copy-custom-values';
import { keepExpiries } from '../expiries/keep-expiries';
import { noticesOf } from '../notifications/settled-approvals';
import { queueNotices } from '../notifications/waiting-notices';
import { queueDeliveries } from '../webhooks/queueing';
import { rememberRecords } from './known-records';

const anyState = z.record(z.string(), z.unknown());

export function listenerNameOf(source: ServiceName): string {
  return `all-of-${source}`;
}

/** Follows all of one service's events. It knows them by their envelope alone. */
export function eventsListener(source: ServiceName): Type {
  @Controller()
  class EventsListener {
    @Listens({
      name: listenerNameOf(source),
      feed: { source, state: anyState },
      touches: ['Audit', 'Expiry', 'Search'],
    })
    async follow(batch: RecordEvent[], work: UnitOfWork): Promise<void> {
      const events = batch.filter(({ record }) => !record.bookkeeping && !recordTypeNamed(record.type).bookkeeping);
      if (events.length === 0) return;

      // The chain's lock comes first, so the listeners take turns for the rest as well.
      const appended = await appendToChain(
        work,
        events.map((event) => entryFor(source, event)),
      );
      const latest = await rememberRecords(work, source, events);
      await copyCustomValues(work, events);
      await keepExpiries(work, latest);
      const fresh = events.filter(({ id }) => appended.has(id));
      await queueNotices(work, fresh.flatMap(noticesOf));
      await queueDeliveries(work, fresh);
    }
  }
  return EventsListener;
}
