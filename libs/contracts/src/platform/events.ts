import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import type { Audience, Reach } from './caller';
import { type ActionOfAny, type ExpiryKindOf, type RecordTypeName, recordTypeNamed } from './declared';
import type { Person } from './fields';
import type { Notice } from './notices';
import type { ServiceName } from './service-names';

/** Something of a record that runs out. */
export interface Expiry<Type extends RecordTypeName = RecordTypeName> {
  /** Tells a record's expiries apart, and stays the same through renewals. */
  key: string;
  kind: ExpiryKindOf<Type>;
  title: string;
  /** The first day of a window, as a survey has. */
  opensOn?: string;
  /** The last day on which it is valid. */
  expiresOn: string;
  owner?: Person;
  /** What its type's `renewalPage` takes. Without them, it is renewed on the record's own page. */
  renewalKeys?: string[];
}

/** What the audit dashboard picks out. */
export const AuditFlag = z.enum(['failed-sign-in', 'permission-change', 'reversal', 'override']);
export type AuditFlag = z.infer<typeof AuditFlag>;

/** What is particular to one record. What holds for all of its type is in that type's declaration. */
export interface RecordFacts<Type extends RecordTypeName = RecordTypeName> extends Reach {
  type: Type;
  /** What people call it, such as its number. */
  label: string;
  /** Further words that search finds it by, and shows. */
  detail?: string;
  /** What its type's `page` takes, if that is not its id. */
  pageKeys?: string[];
  /** For one that takes another permission than its type does. */
  permission?: Permission;
  /** False for one that search leaves out, though it finds others of its type. */
  searchable?: boolean;
  /** The id of a record whose timeline shows this one, and whose audience it follows. */
  partOf?: string;
  /** All that it has now. One that is no longer listed leaves the calendar. */
  expiries?: Expiry<Type>[];
  /** It only mirrors another record, though others of its type don't. */
  bookkeeping?: true;
}

/** A record whose type declares expiries must list them. */
export type RecordDescription<Type extends RecordTypeName> = RecordFacts<Type> &
  ([ExpiryKindOf<Type>] extends [never] ? unknown : { expiries: Expiry<Type>[] });

/** Who may open a record. */
export function audienceOf({ type, permission, divisionIds, vesselAssetIds }: RecordFacts): Audience {
  return { permission: permission ?? recordTypeNamed(type).permission, divisionIds, vesselAssetIds };
}

export interface FieldChange {
  field: string;
  /** For a custom field, whose name says nothing to people. */
  label?: string;
  /** Both are left out for a secret field. For a document's lines, they hold only what differs. */
  from?: unknown;
  to?: unknown;
  secret?: true;
  /** The permission that it takes to read the values. */
  restrictedTo?: Permission;
  /** It follows from other fields, and means nothing to people. */
  bookkeeping?: true;
}

export interface RecordEvent<State = Record<string, unknown>, Type extends RecordTypeName = RecordTypeName> {
  id: string;
  schemaVersion: 2;
  action: ActionOfAny<Type>;
  at: string;
  /** Null when the system acted by itself. */
  actor: Person | null;
  requestId: string;
  /** Its version is 0 when the event only notes something, such as a download, and the record has not changed. */
  record: RecordFacts<Type> & Audience & { id: string; version: number };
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
  recordTypes?: readonly RecordTypeName[];
  state: State;
}

type TypesIn<Followed extends Feed> = Followed extends { recordTypes: readonly (infer Type extends RecordTypeName)[] }
  ? Type
  : RecordTypeName;

export type EventOf<Followed extends Feed> = RecordEvent<z.output<Followed['state']>, TypesIn<Followed>>;
