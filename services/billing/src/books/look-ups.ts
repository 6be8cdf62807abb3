import {
  type AssetReference,
  assets,
  billableWork,
  type JobReference,
  type Vendor,
  vendors,
} from '@fairlead/contracts';
import { type Call, known, Problem, refused } from '@fairlead/service-kit';
import { type CustomerEntity, knownCustomer } from '../customers/customer.entity';

/** A record that a field names and that is not found is a fault of that field, and no 404. */
export async function named<Found>(finding: Promise<Found>, noun: string, field: string): Promise<Found> {
  const found = await finding.catch((error: unknown) => {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  });
  return known(found, noun, field);
}

export function lookUpVendor(call: Call, id: string): Promise<Vendor> {
  return named(call.ask(vendors.get, { id }), 'vendor', 'vendorId');
}

/** The customer or the vendor of a record that names one of the two. */
export async function lookUpParty(
  call: Call,
  { customerId, vendorId }: { customerId?: string | null; vendorId?: string | null },
): Promise<CustomerEntity | Vendor> {
  if (customerId && !vendorId) return knownCustomer(call, customerId);
  if (vendorId && !customerId) return lookUpVendor(call, vendorId);
  throw refused('party-required', 'Name either a customer or a vendor.', 'customerId');
}

export async function lookUpAsset(call: Call, id: string | null | undefined): Promise<AssetReference | null> {
  return id ? known((await call.ask(assets.lookUp, { ids: [id] }))[0], 'asset', 'assetId') : null;
}

export async function lookUpJob(call: Call, id: string | null | undefined): Promise<JobReference | null> {
  return id ? known(await call.ask(billableWork.lookUpJob, { id }), 'job', 'jobId') : null;
}
