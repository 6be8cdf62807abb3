import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import type { Audience } from './caller';
import type { Person } from './fields';
import type { Notice } from './notices';
import type { ServiceName } from './services';

/** Something of a record that runs out. */
export interface Expiry {
  /** Tells a record's expiries apart, and stays the same through renewals. */
  key: string;
  /** Such as `insurance`. */
  kind: string;
  title: string;
  /** The first day of a window, as a survey has. */
  opensOn?: string;
  /** The last day on which it is valid. */
  expiresOn: string;
  owner?: Person;
  /** The record's own page when left out. */
  renewalPage?: string;
}

/** What the audit dashboard picks out. */
export const AuditFlag = z.enum(['failed-sign-in', 'permission-change', 'reversal', 'override']);
export type AuditFlag = z.infer<typeof AuditFlag>;

export interface RecordDescription extends Audience {
  /** Such as `purchase-order`. */
  type: string;
  label: string;
  /** Where the record opens in the web app. */
  page: string;
  /** Further words that search finds it by, and shows. */
  detail?: string;
  /** When left out, a record is searchable if its page is its own: one with its id in the address. */
  searchable?: boolean;
  /** The id of a record whose timeline shows this one, and whose audience it follows. */
  partOf?: string;
  /** All that it has now. One that is no longer listed leaves the calendar. */
  expiries?: Expiry[];
  /** It only mirrors another record, so nothing is kept about it for people to read. */
  bookkeeping?: true;
}

export interface FieldChange {
  field: string;
  /** Both are left out for a secret field. For a document's lines, they hold only what differs. */
  from?: unknown;
  to?: unknown;
  secret?: true;
  /** The permission that it takes to read the values. */
  restrictedTo?: Permission;
  /** It follows from other fields, and means nothing to people. */
  bookkeeping?: true;
}

export interface RecordEvent<State = Record<string, unknown>> {
  id: string;
  schemaVersion: 1;
  /** `created`, `changed`, or the trade's verb in the past tense. */
  action: string;
  at: string;
  /** Null when the system acted by itself. */
  actor: Person | null;
  requestId: string;
  /** Its version is 0 when the event only notes something, such as a download, and the record has not changed. */
  record: RecordDescription & { id: string; version: number };
  changes: FieldChange[];
  notices?: Notice[];
  flag?: AuditFlag;
  /** The whole record after the change, less its secret and restricted fields. */
  state: State;
}

/** The events of one service that a listener follows, and the part of their state that it may rely on. */
export interface Feed<State extends z.ZodType = z.ZodType> {
  source: ServiceName;
  /** Every event of the source, when left out. */
  recordTypes?: readonly string[];
  state: State;
}

export type EventOf<Followed extends Feed> = RecordEvent<z.output<Followed['state']>>;
