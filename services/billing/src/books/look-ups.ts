import {
  type AssetReference,
  assets,
  billableWork,
  type JobReference,
  type Vendor,
  vendors,
} from '@fairlead/contracts';
import { type Call, known, knownOnceFound, refused } from '@fairlead/service-kit';
import { type CustomerEntity, knownCustomer } from '../customers/customer.entity';

export function lookUpVendor(call: Call, id: string): Promise<Vendor> {
  return knownOnceFound(call.ask(vendors.get, { id }), 'vendor', 'vendorId');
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
