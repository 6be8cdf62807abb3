import {
  crew,
  jobs,
  type Operation,
  operations,
  type Page,
  pathFields,
  purchaseOrders,
  recordSearch,
  toHttpCall,
  vessels,
} from '@fairlead/contracts';
import { z } from 'zod';
import { type Company, daysAgo, nth } from '../company/company';
import { inFirstSlice } from '../company/copier';

const NO_RECORD = '00000000-0000-4000-8000-000000000001';
const MAX_CHOICES = 20;
/** One that a few rows hold, one that many do, and one that none does. */
const WORDS = [inFirstSlice('', 4), 'filter', 'nowhere'];
const SEARCHES = [...WORDS, 'vendor', 'fuel filter', 'fliter', 'p'];

interface Field {
  enum?: unknown[];
  const?: unknown;
  type?: string | string[];
  format?: string;
}

/** What a user might give for each filter. One that names a kind of record that the company lacks matches nothing. */
async function samplesFrom(company: Company): Promise<Samples> {
  const { admin, buyer, stores, vendorIds, customerIds, divisionIds, loggers } = company;
  const { items } = await buyer.call(purchaseOrders.list, { status: 'received', q: inFirstSlice('', 4) });
  const [order, store, vendorId, customerId] = [nth(items, 0), nth(stores, 1), vendorIds[1], customerIds[1]];
  const { id: vesselId, assetId } = nth((await admin.call(vessels.list, {})).items, 0);
  const { id: jobId, contractId } = nth((await admin.call(jobs.list, { assetId })).items, 0);
  const { id: crewId } = nth((await admin.call(crew.list, {})).items, 0);
  return {
    vesselId,
    assetId,
    withinId: assetId,
    parentId: assetId,
    jobId,
    contractId: contractId ?? undefined,
    crewId,
    vendorId,
    preferredVendorId: vendorId,
    customerId,
    partyId: customerId,
    divisionId: divisionIds[1],
    warehouseId: store.warehouseId,
    itemId: store.itemIds[1],
    purchaseOrderId: order.id,
    recordId: order.id,
    userId: order.raisedBy.id,
    deviceId: loggers[0]?.id,
    key: 'k0',
    from: daysAgo(30),
    to: daysAgo(30),
    asOf: daysAgo(365),
    updatedSince: `${daysAgo(1)}T00:00:00Z`,
    code: inFirstSlice('P', 4),
    category: 'Fuel',
    currency: 'USD',
    recordType: 'invoice',
    action: 'approved',
  };
}

type Samples = Record<string, string | undefined>;

function valuesFor(name: string, field: Field, samples: Samples): unknown[] {
  if (name === 'q') return WORDS;
  if (field.enum) return field.enum.slice(0, MAX_CHOICES);
  if (field.const) return [field.const];
  if (field.type?.includes('boolean')) return [true, false];
  return [samples[name] ?? (field.format === 'uuid' ? NO_RECORD : 'none')];
}

export function fieldsOf({ input }: Operation): Record<string, Field> {
  return z.toJSONSchema(input, { io: 'input' }).properties as Record<string, Field>;
}

function casesOf(list: Operation, samples: Samples): string[] {
  const id = list.path?.startsWith('/devices')
    ? samples.deviceId
    : list.path?.startsWith('/records') && samples.recordId;
  const inPath = pathFields(list);
  if (inPath.length > 0 && !id) return [];

  const inputs = Object.entries(fieldsOf(list))
    .filter(([name]) => !['limit', 'cursor', ...inPath].includes(name))
    .flatMap(([name, field]) => valuesFor(name, field, samples).map((value) => ({ [name]: value })));
  return inputs.map((input) => toHttpCall(list, { ...(id && { id }), ...input }).url);
}

const lists = operations.filter(
  ({ kind, path, input }) => kind === 'query' && path && !path.startsWith('/reports') && 'cursor' in input.shape,
);

/** The address of every list with each of its sorts, and with each value of each of its filters. */
export async function listCases(company: Company): Promise<string[]> {
  const samples = await samplesFrom(company);
  return lists.flatMap((list) => casesOf(list, samples));
}

/** Their times say nothing about growth. */
export async function emptyLists({ admin }: Company): Promise<string[]> {
  const empty: string[] = [];
  for (const list of lists.filter((each) => pathFields(each).length === 0)) {
    if (((await admin.call(list, {})) as Page<unknown>).total === 0) empty.push(String(list.path));
  }
  return empty;
}

export const searchCases = SEARCHES.map((q) => toHttpCall(recordSearch.find, { q }).url);
