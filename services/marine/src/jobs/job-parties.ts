import {
  type ContractReference,
  contracts,
  customers,
  type JobDraft,
  type MasterReference,
  sites,
} from '@fairlead/contracts';
import {
  type Call,
  FOR_EVER,
  known,
  lookUpDivision,
  overlapOf,
  type Period,
  refused,
  usable,
} from '@fairlead/service-kit';
import type { JobEntity } from './job.entity';

/** What other services said of the records that a job names. What is to stay as it is, is undefined. */
export interface Parties {
  contract?: ContractReference | null;
  customer?: MasterReference;
  site?: MasterReference | null;
  division: MasterReference | null;
}

async function lookUpContract(id: string, days: Period, call: Call): Promise<ContractReference> {
  const [found] = await call.ask(contracts.lookUp, { ids: [id] });
  const contract = known(found, 'contract', 'contractId');
  const { number, customerId, startsOn, endsOn } = contract;
  if (!customerId) throw refused('vendors-contract', `${number} is with a vendor. Choose a customer's.`, 'contractId');
  if (overlapOf(days, { from: startsOn, to: endsOn ?? FOR_EVER })) return contract;
  throw refused('outside-contract', `${number} is in force on none of the job's days. Choose another.`, 'contractId');
}

async function lookUpCustomer(id: string, call: Call): Promise<MasterReference> {
  const [customer] = await call.ask(customers.lookUp, { ids: [id] });
  return usable(customer, 'customer', 'customerId');
}

async function lookUpSite(id: JobDraft['siteId'], call: Call): Promise<Parties['site']> {
  if (typeof id !== 'string') return id;
  const [site] = await call.ask(sites.lookUp, { ids: [id] });
  return usable(site, 'site', 'siteId');
}

export async function lookUpParties(
  changes: Partial<JobDraft>,
  days: Period,
  call: Call,
  job: JobEntity,
): Promise<Parties> {
  const { contractId, siteId } = changes;
  const contract = typeof contractId === 'string' ? await lookUpContract(contractId, days, call) : contractId;

  const keptCustomerId = job.version > 0 ? job.customerId : undefined;
  const contracted = contract === undefined && job.contractId ? keptCustomerId : contract?.customerId;
  const customerId = changes.customerId ?? contracted ?? keptCustomerId;
  if (!customerId) throw refused('customer-required', 'Choose the contract or the customer.', 'customerId');
  if (contracted && contracted !== customerId) {
    throw refused('other-customer', 'The contract is with another customer. Leave this empty.', 'customerId');
  }

  return {
    contract,
    customer: customerId === keptCustomerId ? undefined : await lookUpCustomer(customerId, call),
    site: siteId === job.siteId ? undefined : await lookUpSite(siteId, call),
    division: await lookUpDivision(changes, call, job),
  };
}
