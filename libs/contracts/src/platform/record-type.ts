import type { ServiceName } from './service-names';

/** The built-in roles that are given permissions by name. Administrators have them all, and auditors all that read. */
export const everyRole = ['buyer', 'approver', 'storekeeper', 'maintainer', 'accountant', 'crewing', 'master'] as const;
export type WorkingRole = (typeof everyRole)[number];

export interface PermissionDefinition<Permission extends string = string> {
  /** In the words that administrators read. */
  allows: string;
  /** The built-in roles that have it. */
  roles: readonly WorkingRole[];
  /** What else the pages of an action show or pick from, besides the records of its own kind. */
  alsoSees?: readonly Permission[];
}

/** Makes an address from a record's id, or from the `pageKeys` of its description. */
type Page = (...keys: [string, ...string[]]) => string;

/**
 * All that the product must know of a type of record. The web app loads every one of these first, so a declaration
 * imports no schema.
 */
export interface RecordTypeDefinition<Permission extends string = string> {
  /** Such as `purchase-order`. It is stored, so it never changes. */
  name: string;
  label: string;
  service: ServiceName;
  /** Where one opens in the web app. */
  page: string | Page;
  /** What it takes to open one, and to see its history, documents, expiries and notices. */
  permission: Permission;
  /** Whether search finds it. */
  search: boolean;
  /** An administrator may add fields to it. Its `create`, `update`, `get`, `list` and imports then carry them. */
  customFields?: true;
  /** The kinds of date that it puts on the expiry calendar. */
  expiries: readonly string[];
  /** Where an expiry with `renewalKeys` is renewed. */
  renewalPage?: Page;
  /** The names of its imports. */
  imports: readonly string[];
  /** What can happen to one besides being created, changed or removed, as the trade's verbs in the past tense. */
  actions: readonly string[];
  /** The actions after which nobody is left to decide what it was waiting for. */
  settledBy?: readonly string[];
  /** It only mirrors other records, so nothing is kept about it for people to read. */
  bookkeeping?: true;
  /** The cache tags that it brings. */
  tags?: readonly string[];
  /** The series that number it, each under its usual prefix. */
  numberSeries?: Record<string, string>;
  /** The permissions that it brings. */
  permissions?: Record<string, PermissionDefinition<Permission>>;
}

export function recordType<const Type extends RecordTypeDefinition>(
  definition: Type & { settledBy?: readonly NoInfer<Type['actions'][number]>[] },
): Type {
  return definition;
}

/** The page of a record that opens under its list. */
export function pageUnder(list: string): (id: string) => string {
  return (id) => `/dashboard/${list}/${id}`;
}
