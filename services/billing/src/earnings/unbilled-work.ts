import {
  type BillableLog,
  type BillableWork,
  billableWork,
  exchangeRates,
  type Input,
  type WorkChoice,
} from '@fairlead/contracts';
import { type Call, type Context, Problem, refused } from '@fairlead/service-kit';
import { ContractEntity } from '../contracts/contract.entity';
import { catchUpOnCosts } from '../costs/catching-up';
import type { Earning, Priced } from '../pricing/earning';
import { priceLumpSums } from '../pricing/price-charges';
import { priceCost } from '../pricing/price-costs';
import { priceHire } from '../pricing/price-hire';
import { allowanceKey, logSource, priceLogs } from '../pricing/price-logs';
import { RateCard } from '../pricing/rate-card';
import { allowanceUsedOn, billedOf } from './billed-sources';
import { costsToRecharge } from './costs-to-recharge';
import { signedPartOf } from './signed-work';

/** What other services say of a contract's work. */
export interface Work extends BillableWork {
  logs: BillableLog[];
  through: string;
  /** Set while a draft is worked out again. What it holds counts as not billed. */
  draftId?: string;
  /** Set for an accrual: work is earned whether or not the customer has signed it yet. */
  countsUnsigned?: true;
  /** Today's. Null if the contract's currency has none. */
  exchangeRate: string | null;
}

export async function todaysRate(call: Call, currency: string): Promise<string | null> {
  if (currency === call.caller.company.baseCurrency) return '1';
  try {
    return (await call.ask(exchangeRates.lookUp, { currency, date: call.today })).rate;
  } catch (error) {
    if (error instanceof Problem && error.status === 422) return null;
    throw error;
  }
}

async function allLogs(call: Call, which: Input<typeof billableWork.logs>): Promise<BillableLog[]> {
  const { items, next } = await call.ask(billableWork.logs, which);
  return next ? [...items, ...(await allLogs(call, { ...which, after: next }))] : items;
}

export async function askForWork(call: Call, contractId: string, choice: WorkChoice, draftId?: string): Promise<Work> {
  const contract = await call.get(ContractEntity, contractId);
  if (!contract.customerId) {
    throw refused('vendor-contract', `${contract.number} is with a vendor, so it earns nothing.`, 'contractId');
  }
  const { through = call.today } = choice;
  if (through > call.today) throw refused('future-date', `Give ${call.today} or an earlier day.`, 'through');

  const [found, logs, exchangeRate] = await Promise.all([
    call.ask(billableWork.find, { contractId, through }),
    allLogs(call, { contractId, through, invoiceId: draftId }),
    todaysRate(call, contract.currency),
    catchUpOnCosts(call),
  ]);
  return { ...found, logs, through, draftId, exchangeRate };
}

/** A lump sum for one vessel or asset is earned only by a job that books it. */
function ofJob(lumpSums: Earning[], jobId: WorkChoice['jobId'], bookings: Work['bookings']): Earning[] {
  const own = bookings.filter((booking) => booking.jobId === jobId);
  return lumpSums.flatMap((lumpSum) => {
    if (!jobId || !lumpSum.assetId) return lumpSum;
    const booking = own.find(({ assetId }) => assetId === lumpSum.assetId);
    return booking ? { ...lumpSum, jobId, jobNumber: booking.jobNumber } : [];
  });
}

/** All of the contract's logs are priced before one job's are picked, since its jobs share the allowance. */
export async function priceWork(
  context: Context,
  contract: ContractEntity,
  { logs, hires, bookings, jobs, through, draftId, exchangeRate, countsUnsigned }: Work,
  { jobId, markupRate = contract.markupRate }: WorkChoice,
): Promise<Priced & { costs: Earning[] }> {
  const asked = { jobIds: jobs.map(({ id }) => id), through, jobId, draftId };
  const { costs: open, gaps: costsLeftOut } = await costsToRecharge(context, contract, asked);
  const billed = await billedOf(
    context,
    [...logs.map(logSource), ...[...hires, ...contract.lines].map(({ id }) => id)],
    draftId,
  );

  const card = new RateCard(contract);
  const allowanceUsed = await allowanceUsedOn(context, contract.id, logs.map(allowanceKey), draftId);
  const unbilledLogs = logs.filter((log) => !billed.has(logSource(log)));
  const needsSigning = contract.signatureRequired && !countsUnsigned;
  const signed = signedPartOf({ logs: unbilledLogs, hires, through }, needsSigning);
  const priced = [
    priceLogs(card, signed.logs, { allowanceUsed, hires }),
    priceHire(card, signed.hires, billed, through),
  ];
  const { currency } = contract;

  const lumpSums = ofJob(priceLumpSums(contract, billed, through), jobId, bookings);

  const chosen = (earnings: Earning[]): Earning[] =>
    earnings
      .filter((earning) => !jobId || (earning.jobId ?? jobId) === jobId)
      .sort((a, b) => a.date.localeCompare(b.date));
  return {
    earnings: chosen([...lumpSums, ...priced.flatMap(({ earnings }) => earnings)]),
    costs: exchangeRate ? chosen(open.map((cost) => priceCost(cost, { currency, exchangeRate, markupRate }))) : [],
    gaps: [
      ...signed.gaps,
      ...priced.flatMap(({ gaps }) => gaps),
      ...costsLeftOut,
      ...(!exchangeRate && open.length > 0 ? [`Costs can't be recharged until ${currency} has an exchange rate.`] : []),
    ],
  };
}
