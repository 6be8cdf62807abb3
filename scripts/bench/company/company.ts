import type { Master, Operation, Page } from '@fairlead/contracts';
import { ADMIN_EMAIL, type Installation } from '../installation';
import { User } from '../user';

/** What one slice of a company holds. The large company is a hundred slices. */
export const SLICE = {
  items: 500,
  /** Beside those, and on no order. */
  itemsInLots: 1,
  vendors: 10,
  customers: 10,
  orders: 1000,
  movements: 10_000,
  invoices: 1000,
  values: 500_000,
  /** These belong to its one vessel. */
  crew: 10,
  permits: 10,
  assets: 20,
  workOrders: 100,
  jobs: 10,
  logs: 100,
  /** Of each kind, such as transfers, counts and vendors' bills. */
  otherDocuments: 10,
};

export const ROLES = ['buyer', 'approver', 'storekeeper', 'accountant'] as const;
/** `designated` is a second administrator, for what takes two people. */
export type Staff = Record<(typeof ROLES)[number] | 'admin' | 'designated', User>;

/** Limited to the first slice's vessel. */
export const MASTER_EMAIL = 'master@example.com';

export function staffAt({ url }: Installation): Staff {
  const members = [...ROLES, 'designated'].map((role) => [role, new User(url, `${role}@example.com`)]);
  return Object.fromEntries([...members, ['admin', new User(url, ADMIN_EMAIL)]]) as Staff;
}

export interface Store {
  warehouseId: string;
  itemIds: string[];
}

export interface Masters {
  divisionIds: string[];
  vendorIds: string[];
  customerIds: string[];
  /** Each item is kept in one of them. Only the items of the first slice are listed, as are its parties. */
  stores: Store[];
  /** It holds 200 items in a company of any size. */
  smallStore: Store;
  loggers: Logger[];
}

export interface Logger {
  id: string;
  token: string;
}

export interface Company extends Masters, Staff {
  installation: Installation;
}

/** Walks a list in a fixed stride, so that every run builds the same company. */
export function nth<Each>(list: readonly Each[], index: number): Each {
  return list[index % list.length] as Each;
}

export async function shippedId(user: User, list: Operation, code: string): Promise<string> {
  return nth(((await user.call(list, { code })) as Page<Master>).items, 0).id;
}

const DAY_MS = 86_400_000;
const DAYS_OF_HISTORY = 730;

export function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
}

/** Spreads a series of documents evenly over the last two years. */
export function dateOf(index: number, count: number): string {
  return daysAgo(Math.floor(DAYS_OF_HISTORY * (1 - index / count)));
}
