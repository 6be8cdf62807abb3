import type { EventOf, Feed, RecordEvent, Tag } from '@fairlead/contracts';
import { Controller, type Type } from '@nestjs/common';
import type { EntityClass } from '../records/record.entity';
import { deleteRows } from '../records/write-rows';
import { Listens } from '../service/decorators';
import type { UnitOfWork } from '../work/unit-of-work';
import { type Copy, copyRows } from './copy-rows';

/** Brings the service's own records in line. An event may be an old one, so it must take its values from the copies. */
export type FollowUp = (work: UnitOfWork, ids: string[], events: RecordEvent<unknown>[]) => Promise<void> | void;

interface Replication<Row> {
  /** The listener's position is stored under this name. A new name copies everything afresh. */
  name: string;
  into: EntityClass<Row>;
  /** The cache tags of the pages that show the copies. */
  touches: readonly Tag[];
  afterwards?: readonly FollowUp[];
}

/** `map` is needed only where the feed's state lacks one of the entity's fields. */
type Mapping<State, Row> = [State] extends [Row] ? { map?: (state: State) => Row } : { map: (state: State) => Row };

/** Keeps a copy of each record of a feed. A feature's module lists the result among its controllers. */
export function replicate<Followed extends Feed, Row extends Copy>(
  feed: Followed,
  replication: Replication<Row> & Mapping<EventOf<Followed>['state'], NoInfer<Row>>,
): Type {
  const { name, into, touches, afterwards = [] } = replication;
  const map = (replication.map ?? ((state: unknown) => state)) as (state: unknown) => Row;

  @Controller()
  class Replicator {
    @Listens({ name, feed, touches })
    async copy(batch: EventOf<Followed>[], work: UnitOfWork): Promise<void> {
      const removed = batch.flatMap(({ action, record }) => (action === 'removed' ? record.id : []));
      await deleteRows(work.db, into, removed);
      const events = batch.filter(({ record }) => !removed.includes(record.id));
      const rows = events.map(({ state }) => map(state));
      await copyRows(work, into, rows);
      const ids = events.map(({ record }) => record.id);
      for (const followUp of afterwards) await followUp(work, ids, events);
    }
  }
  return Replicator;
}
