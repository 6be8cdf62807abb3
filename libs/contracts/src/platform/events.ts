import type { z } from 'zod';
import type { Permission } from '../identity/permissions';
import type { Audience } from './caller';
import type { Person } from './fields';
import type { ServiceName } from './services';

export interface RecordDescription extends Audience {
  /** Such as `purchase-order`. */
  type: string;
  label: string;
  /** Where the record opens in the web app. */
  page: string;
}

export interface FieldChange {
  field: string;
  /** Both are left out for a secret field. For a document's lines, they hold only the lines that differ. */
  from?: unknown;
  to?: unknown;
  secret?: true;
  /** The permission that it takes to read the values. */
  restrictedTo?: Permission;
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
  record: RecordDescription & { id: string; version: number };
  changes: FieldChange[];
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
