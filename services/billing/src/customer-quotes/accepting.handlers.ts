import {
  type CustomerQuote,
  customerQuotes,
  dispatch,
  holds,
  type Input,
  type JobDraft,
  type Output,
  permissions,
  printedDay,
  quotedJobs,
} from '@fairlead/contracts';
import {
  assertVersion,
  assign,
  type Call,
  forbidden,
  Handles,
  nextNumber,
  personOf,
  Problem,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { v5 as idFromName } from 'uuid';
import { ContractEntity } from '../contracts/contract.entity';
import { nameTariff } from '../contracts/named-tariff';
import { replaceRates } from '../contracts/rate-changes';
import { knownCustomer } from '../customers/customer.entity';
import { knownTariff } from '../tariffs/tariff.entity';
import { CustomerQuoteEntity, quoteLifecycle, showQuote } from './customer-quote.entity';
import { priceOfHarbourJob } from './offer-prices';
import { labelOf } from './quote-printout';

type Acceptance = Input<typeof customerQuotes.accept>;
type MadeJob = Output<typeof quotedJobs.plan>;

function jobOf(quote: CustomerQuoteEntity, assetIds: readonly string[]): JobDraft {
  const { title, customerId, contractId, divisionId, startsOn, endsOn, rates } = quote;
  if (assetIds.length === 0) throw refused('asset-required', 'Choose the vessel or asset that does it.', 'assetIds');
  const kinds = rates.map(({ kind }) => kind);
  const basis = kinds.includes('hire') && !kinds.includes('day') && !kinds.includes('hour') ? 'hire' : 'logs';
  const bookings = assetIds.map((assetId) => ({ assetId, basis }) as const);
  return { title, customerId, contractId, divisionId, startsOn, endsOn, bookings };
}

/** Finds what would stop the job before the contract is made, so that a refusal leaves nothing behind. */
async function assertCanBeDone(call: Call, quote: CustomerQuoteEntity, assetIds: readonly string[]): Promise<void> {
  const { harbourJob } = quote;
  usable(await knownCustomer(call, quote.customerId), 'customer', 'customerId');
  if (harbourJob) {
    priceOfHarbourJob(await knownTariff(call, harbourJob.tariffId), harbourJob, call.caller.company.timeZone);
    if (assetIds.length <= harbourJob.boats) return;
    throw refused('too-many-boats', `It is for ${harbourJob.boats}. Choose no more than that.`, 'assetIds');
  }
  await call.ask(quotedJobs.check, jobOf(quote, assetIds)).catch((error: unknown) => {
    const isAboutABoat = error instanceof Problem && error.errors?.[0]?.path?.startsWith('bookings');
    throw isAboutABoat ? refused(error.code, error.message, 'assetIds') : error;
  });
}

async function makeContract(
  work: UnitOfWork,
  { id, version }: CustomerQuoteEntity,
  { customerReference }: Acceptance,
): Promise<CustomerQuoteEntity> {
  const quote = await work.lock(CustomerQuoteEntity, { id, version });
  const { title, customerId, divisionId, divisionName, startsOn, endsOn, currency, taxRate, harbourJob } = quote;
  const contract = assign(new ContractEntity(), {
    ...{ title, customerId, divisionId, divisionName, startsOn, endsOn, currency, taxRate, customerReference },
    partyName: quote.customerName,
    note: `As quoted in ${labelOf(quote, quote)}.`,
    forOneJob: true,
    owner: personOf(work.caller),
  });
  if (harbourJob) await nameTariff(work, contract, harbourJob);
  const rates = quote.rates.map((rate) => ({ ...rate, per: 'day' as const }));
  await replaceRates(work, contract, rates, []);
  contract.number = await nextNumber(work, 'CON', work.today);
  await work.save(contract);
  assign(quote, { status: 'accepted', contractId: contract.id, contractNumber: contract.number });
  return work.save(quote, 'accepted');
}

/** A boat that is not free or not ready is left for the dispatcher, who sees the order wait for one. */
function leaveUnassigned(error: unknown): void {
  if (!(error instanceof Problem) || error.status >= 500) throw error;
}

async function makeJob(call: Call, quote: CustomerQuoteEntity, assetIds: readonly string[]): Promise<MadeJob> {
  const { harbourJob, customerId, divisionId } = quote;
  const id = idFromName('job', quote.id);
  if (!harbourJob) return call.ask(quotedJobs.plan, { ...jobOf(quote, assetIds), id });

  const { id: contractId, customerReference } = await call.get(ContractEntity, quote.contractId ?? '');
  const order = { ...harbourJob, id, contractId, customerId, divisionId, customerReference };
  const job = await call.ask(quotedJobs.order, order);
  for (const assetId of assetIds) await call.ask(dispatch.assign, { id, assetId }).catch(leaveUnassigned);
  return job;
}

async function agree(acceptance: Acceptance, call: Call): Promise<MadeJob> {
  const quote = await call.get(CustomerQuoteEntity, acceptance.id);
  if (!holds(call.caller, quote.jobPermission)) {
    const detail = `Your roles lack the permission "${permissions[quote.jobPermission]}". Ask an administrator.`;
    throw forbidden('forbidden', detail);
  }
  const assetIds = [...new Set(acceptance.assetIds ?? quote.pencilled.map(({ id }) => id))];
  if (quote.lacksItsJob) return makeJob(call, quote, assetIds);

  quoteLifecycle.assertCan('accept', quote);
  assertVersion(quote, acceptance.version);
  if (quote.isExpiredOn(call.today) && !acceptance.despiteExpiry) {
    const detail = `It ran out on ${printedDay(quote.validUntil)}. Confirm that you stand by it, or revise it.`;
    throw refused('quote-expired', detail, 'despiteExpiry');
  }
  await assertCanBeDone(call, quote, assetIds);
  const accepted = await call.commit(['CustomerQuote', 'Contract'], (work) => makeContract(work, quote, acceptance));
  return makeJob(call, accepted, assetIds);
}

@Controller()
export class QuoteAcceptingHandlers {
  @Handles(customerQuotes.accept, agree)
  async accept({ id }: Acceptance, work: UnitOfWork, job: MadeJob): Promise<CustomerQuote> {
    const quote = await work.lock(CustomerQuoteEntity, { id });
    return showQuote(await work.save(assign(quote, { jobId: job.id, jobNumber: job.number }), 'planned'), work);
  }
}
