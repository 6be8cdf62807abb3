import {
  type Caller,
  lackingFor,
  type Operation,
  operations,
  pageOfRecord,
  type RecordTypeName,
} from '@fairlead/contracts';
import { type Call, isOutage } from '@fairlead/service-kit';
import type { KnownRecordEntity } from '../known-records/known-record.entity';
import { visibleRecords } from '../known-records/visibility';
import type { DeliveryEntity } from './delivery.entity';
import { TEST_EVENT } from './queueing';

/** The types whose `get` goes by another name. */
const READ_AS: Partial<Record<RecordTypeName, string>> = {
  'credit-note': 'invoice',
  'vendor-credit-note': 'vendor-bill',
  'ledger-account': 'account',
  'manual-document': 'manual',
  'safety-audit': 'audit',
};

const routed = new Map(operations.filter(({ path }) => path?.endsWith('/:id')).map((each) => [each.subject, each]));

function getOf({ area, type }: KnownRecordEntity): Operation | undefined {
  return routed.get(`${area}.${READ_AS[type] ?? type}.get`);
}

/** An event's own state holds fields that only some may see. The record's `get` already knows who they are. */
async function fieldsOf(record: KnownRecordEntity, asReader: Call): Promise<unknown> {
  const get = getOf(record);
  if (!get || record.removed || lackingFor(get, asReader.caller)) return undefined;
  return asReader.ask(get, get.input.parse({ id: record.id })).catch((error: unknown) => {
    if (isOutage(error)) throw error;
  });
}

/** What is sent, or nothing if the reader may not open the record as it stands now. */
export async function payloadOf(delivery: DeliveryEntity, reader: Caller, call: Call): Promise<string | undefined> {
  const { type, at, actor, record, recordVersion } = delivery;
  const { id, label, removed } = record;
  const mayRead =
    type === TEST_EVENT || (await visibleRecords(call, reader).andWhere('known.id = :id', { id }).getExists());
  if (!mayRead) return undefined;

  const url = removed ? null : call.settings.publicUrl + pageOfRecord(record);
  return JSON.stringify({
    type,
    timestamp: at,
    actor,
    record: { type: record.type, id, version: recordVersion || null, label, url },
    data: (await fieldsOf(record, call.onBehalfOf(reader))) ?? { id },
  });
}
