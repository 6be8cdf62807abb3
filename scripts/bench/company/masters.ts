import {
  alarmRules,
  approvalRules,
  bankAccounts,
  customers,
  devices,
  divisions,
  items,
  NoticeKind,
  notifications,
  scrapApprovalRules,
  units,
  users,
  vendors,
  warehouses,
} from '@fairlead/contracts';
import { PASSWORD } from '@fairlead/testing';
import type { User } from '../user';
import { type Logger, type Masters, nth, ROLES, SLICE, type Staff, type Store } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';
import { openStock } from './stock-history';

export const ITEMS_IN_SMALL_STORE = 200;
const STORES = 9;
const LOGGERS = 50;

const PARTS = ['filter', 'gasket', 'bearing', 'impeller', 'valve', 'hose', 'seal', 'anode', 'shackle', 'belt', 'relay'];
const SYSTEMS = ['Fuel', 'Bilge', 'Cooling', 'Winch', 'Thruster', 'Steering', 'Crane', 'Ballast', 'Galley', 'Deck'];

interface ItemDetails {
  unitId: string;
  vendorIds: string[];
}

function numbered(prefix: string, index: number): string {
  return `${prefix}${String(index + 1).padStart(5, '0')}`;
}

/** Notices reach the inbox. Mail is off, since the peers send none. */
async function hire(staff: Staff): Promise<void> {
  for (const firstName of [...ROLES, 'designated'] as const) {
    const [{ email }, role] = [staff[firstName], firstName === 'designated' ? 'admin' : firstName];
    await staff.admin.call(users.create, { email, firstName, lastName: '1', roles: [role], password: PASSWORD });
  }
  for (const member of Object.values(staff)) {
    for (const kind of NoticeKind.options) await member.call(notifications.choose, { kind, mail: 'never' });
  }
}

function makeNamed(
  admin: User,
  { create }: typeof divisions | typeof vendors | typeof customers,
  noun: string,
  count: number,
  nameOf = numbered,
): Promise<string[]> {
  return makeAll(`${noun.toLowerCase()}s`, count, async (index) => {
    return (await admin.call(create, { code: nameOf(noun.charAt(0), index), name: nameOf(`${noun} `, index) })).id;
  });
}

async function makeWarehouse(admin: User, index: number, divisionIds: string[]): Promise<string> {
  const named = { code: numbered('W', index), name: numbered('Store ', index), divisionId: nth(divisionIds, index) };
  return (await admin.call(warehouses.create, named)).id;
}

function makeItems(admin: User, count: number, nameOf: typeof numbered, common: ItemDetails): Promise<string[]> {
  return makeAll('items', count, async (index) => {
    const category = nth(SYSTEMS, Math.floor(index / PARTS.length));
    const named = { code: nameOf('P', index), name: `${category} ${nth(PARTS, index)} ${nameOf('type ', index)}` };
    const reorderLevel = index % 100 ? '5' : '5000';
    const preferredVendorId = nth(common.vendorIds, index);
    const item = { ...named, category, reorderLevel, preferredVendorId, unitId: common.unitId };
    return (await admin.call(items.create, item)).id;
  });
}

export function makeLoggers(admin: User, prefix: string, count: number): Promise<Logger[]> {
  return makeAll('devices', count, async (index) => {
    const code = numbered(prefix, index);
    const { id, token } = await admin.call(devices.create, { code, name: `Logger ${code}` });
    return { id, token };
  });
}

/** What a company of any size has as many of: people, rules, bank, divisions, stores and loggers. */
export async function makeFrame(staff: Staff): Promise<Masters & { unitId: string }> {
  const { admin } = staff;
  await hire(staff);
  await admin.call(approvalRules.create, { from: '0', levels: [{ role: 'approver' }] });
  await admin.call(scrapApprovalRules.create, { from: '0', levels: [{ role: 'approver' }] });
  await admin.call(alarmRules.create, {
    name: 'Too high',
    condition: { kind: 'threshold', key: 'k0', direction: 'above', raiseAt: '999', clearAt: '900', holdSeconds: 60 },
  });

  await admin.call(bankAccounts.create, { code: 'MAIN', name: 'Current account' });

  const { id: unitId } = await admin.call(units.create, { code: 'EA', name: 'Each' });
  const divisionIds = await makeNamed(admin, divisions, 'Division', 3);
  const vendorIds = await makeNamed(admin, vendors, 'Vendor', 1);
  const warehouseIds = await makeAll('warehouses', STORES, (index) => makeWarehouse(admin, index, divisionIds));
  const smallStore = {
    warehouseId: await makeWarehouse(admin, STORES, divisionIds),
    itemIds: await makeItems(admin, ITEMS_IN_SMALL_STORE, numbered, { unitId, vendorIds }),
  };
  await openStock(admin, smallStore);

  const stores = warehouseIds.map((warehouseId): Store => ({ warehouseId, itemIds: [] }));
  const loggers = await makeLoggers(admin, 'L', LOGGERS);
  return { unitId, divisionIds, vendorIds, customerIds: [], stores, smallStore, loggers };
}

/** The parties and items of the first slice. */
export async function addMasters(admin: User, frame: Masters & { unitId: string }): Promise<Masters> {
  const vendorIds = await makeNamed(admin, vendors, 'Vendor', SLICE.vendors, inFirstSlice);
  const customerIds = await makeNamed(admin, customers, 'Customer', SLICE.customers, inFirstSlice);
  const itemIds = await makeItems(admin, SLICE.items, inFirstSlice, { unitId: frame.unitId, vendorIds });
  const stores = frame.stores.map(({ warehouseId }, store) => ({
    warehouseId,
    itemIds: itemIds.filter((_, index) => index % STORES === store),
  }));
  return { ...frame, vendorIds, customerIds, stores };
}
