import { setTimeout as delay } from 'node:timers/promises';
import { type Caller, holds, type Limits } from '@fairlead/contracts';
import {
  type Call,
  type Context,
  type EntityClass,
  filter,
  type Select,
  withinSharedReach,
} from '@fairlead/service-kit';
import { type AboutRecord, KnownRecordEntity } from './known-record.entity';

export type Viewer = Limits & Pick<Caller, 'permissions'>;

const LOOKS_FOR_A_NEW_RECORD = 20;
const PAUSE_MS = 100;

/** Keeps the rows whose `known` record the viewer may open as it stands now, wherever it was before. */
function openTo<Query extends Select>(query: Query, viewer: Viewer): Query {
  withinSharedReach(query, viewer, 'known.division_ids', 'known.vessel_asset_ids');
  filter(query, {
    'known.permission = ANY(:value)': viewer.permissions,
    'known.type <> :value': holds(viewer, 'document.read') ? undefined : 'document',
  });
  return query;
}

export function visibleRecords({ db }: Context, viewer: Viewer): Select<KnownRecordEntity> {
  return openTo(db.createQueryBuilder(KnownRecordEntity, 'known'), viewer);
}

/** What is kept about the records that the viewer may open, each row with its record. */
export function visibleRows<Row extends AboutRecord>(
  { db }: Context,
  entity: EntityClass<Row>,
  alias: string,
  viewer: Viewer,
): Select<Row> {
  return openTo(db.createQueryBuilder(entity, alias).innerJoinAndSelect(`${alias}.record`, 'known'), viewer);
}

/** A record that was saved a moment ago may not have been heard of yet, so this waits a little for it. */
export async function awaitRecord(call: Call, id: string): Promise<KnownRecordEntity | null> {
  const query = visibleRecords(call, call.caller).andWhere('known.id = :id', { id });
  for (let look = 0; look < LOOKS_FOR_A_NEW_RECORD; look++) {
    const record = await query.getOne();
    if (record) return record;
    await delay(PAUSE_MS);
  }
  return null;
}
