import { ALREADY_WORDED, type Notice, type NoticeWords, type RecordEvent } from '@fairlead/contracts';
import { keyOfEarlierPage } from '../database/migrations/earlier-pages';

/** The ids in an address, and the value that ends it, such as a month or a currency. */
const KEYS_IN_AN_ADDRESS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<==)[\w-]+$/g;

const RENAMED: Partial<Record<string, string>> = {
  aboard: 'vesselAssetIds',
  aboardId: 'vesselAssetId',
  aboardIds: 'vesselAssetIds',
  toAboardId: 'toVesselAssetId',
};

type Described = RecordEvent['record'];

/** As release 0.1.0 stored it, with sentences and the addresses of pages. */
interface FirstEvent extends Omit<RecordEvent, 'schemaVersion' | 'record' | 'notices'> {
  schemaVersion: 1;
  notices?: (NoticeWords & Pick<Notice, 'kind' | 'to'>)[];
  record: Omit<Described, 'expiries'> & {
    page: string;
    aboard?: string[] | null;
    expiries?: (NonNullable<Described['expiries']>[number] & { renewalPage?: string })[];
  };
}

export type KeptEvent = RecordEvent | FirstEvent;

function keysIn(address: string): string[] | undefined {
  return address.match(KEYS_IN_AN_ADDRESS) ?? undefined;
}

function stateOf({ state: { documentPage, ...state } }: FirstEvent): RecordEvent['state'] {
  const renamed = Object.fromEntries(Object.entries(state).map(([field, value]) => [RENAMED[field] ?? field, value]));
  return typeof documentPage === 'string' ? { ...renamed, documentKey: keyOfEarlierPage(documentPage) } : renamed;
}

/** Events are kept for good and never rewritten, so one of an earlier release is brought up to date as it is read. */
export function upToDate(event: KeptEvent): RecordEvent {
  if (event.schemaVersion !== 1) return event;

  const { page, aboard, expiries, ...record } = event.record;
  return {
    ...event,
    schemaVersion: 2,
    state: stateOf(event),
    notices: event.notices?.map(({ kind, to, ...facts }) => ({ kind, to, template: ALREADY_WORDED, facts })),
    record: {
      ...record,
      vesselAssetIds: aboard,
      pageKeys: keysIn(page),
      expiries: expiries?.map(({ renewalPage = page, ...expiry }) => ({
        ...expiry,
        renewalKeys: renewalPage === page ? undefined : keysIn(renewalPage),
      })),
    },
  };
}
