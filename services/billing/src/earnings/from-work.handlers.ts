import {
  BOOKS,
  type Input,
  type Invoice,
  invoices,
  MAX_LINES,
  MAX_LISTED_CHARGES,
  printedDay,
  type Unbilled,
} from '@fairlead/contracts';
import { after, type Call, conflict, Handles, Intent, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ContractEntity } from '../contracts/contract.entity';
import { InvoiceEntity, settleLogClaim } from '../invoices/invoice.entity';
import { showInvoice } from '../invoices/show-invoice';
import type { Earning } from '../pricing/earning';
import { draftEarned, netOf, showCharges } from './earned-invoice';
import { askForWork, priceWork, type Work } from './unbilled-work';

type Billing = Input<typeof invoices.fromWork>;

const MAX_LISTED_GAPS = 100;

/** Of earnings in date order that are too many for one invoice, the last day whose lines all fit on it. */
function fitsThrough(earnings: readonly Earning[]): string | null {
  const firstBeyond = earnings.flatMap(({ date, lines }) => lines.map(() => date))[MAX_LINES];
  return firstBeyond ? after(firstBeyond, { days: -1 }) : null;
}

function listed(gaps: string[]): string[] {
  const more = gaps.length - MAX_LISTED_GAPS;
  return more > 0 ? [...gaps.slice(0, MAX_LISTED_GAPS), `Not listed here: ${more} more of these.`] : gaps;
}

/** A job's deductions go with any of its costs, or a bill that was entered again in another form would be recharged twice. */
function chosenCosts(offered: readonly Earning[], ids: readonly string[] = []): Earning[] {
  const chosen = offered.filter(({ source }) => ids.includes(source));
  if (chosen.length < new Set(ids).size) {
    throw refused('unknown-cost', "One of these costs is recharged already, or is not this job's.", 'costIds');
  }
  const jobIds = new Set(chosen.map(({ jobId }) => jobId));
  return offered.filter((each) => chosen.includes(each) || (jobIds.has(each.jobId) && Number(each.cost?.amount) < 0));
}

/** The contract's lock makes a second biller wait, and then find nothing left. */
async function draft(work: UnitOfWork, input: Billing, found: Work): Promise<InvoiceEntity> {
  const contract = await work.lock(ContractEntity, { id: input.contractId });
  const { earnings, costs, gaps } = await priceWork(work, contract, found, input);
  earnings.push(...chosenCosts(costs, input.costIds));

  const count = earnings.flatMap(({ lines }) => lines).length;
  if (count === 0) {
    const detail = `Nothing on ${contract.number} is left to bill through ${found.through}.`;
    throw refused('nothing-to-bill', [detail, ...gaps.slice(0, 1)].join(' '));
  }
  if (count > MAX_LINES) {
    const day = fitsThrough(earnings.toSorted((a, b) => a.date.localeCompare(b.date))) ?? '';
    const detail = `That makes ${count} lines, and an invoice holds ${MAX_LINES}. Bill up to ${printedDay(day)} first.`;
    throw refused('too-many-lines', detail, 'through');
  }
  const net = netOf(showCharges(earnings, contract.currency), contract.currency);
  if (net.startsWith('-')) {
    const remedy = 'Credit the invoice that each of them names, or wait until there is more to bill.';
    throw refused(
      'only-deductions',
      `The deductions exceed the charges by ${net.slice(1)} ${contract.currency}. ${remedy}`,
      'costIds',
    );
  }
  const { jobId = null, markupRate = contract.markupRate } = input;
  const basis = { jobId, markupRate, through: found.through, exchangeRate: found.exchangeRate };
  return draftEarned(work, contract, earnings, { origin: 'work', date: work.today, basis });
}

async function draftAndClaim(input: Billing, call: Call): Promise<Intent> {
  const found = await askForWork(call, input.contractId, input);
  return call.commit(BOOKS, async (work) => new Intent(settleLogClaim, { id: (await draft(work, input, found)).id }));
}

@Controller()
export class FromWorkHandlers {
  @Handles(invoices.unbilled)
  async unbilled({ id, ...choice }: Input<typeof invoices.unbilled>, call: Call): Promise<Unbilled> {
    const found = await askForWork(call, id, choice);
    const contract = await call.get(ContractEntity, id);
    const { currency } = contract;
    const { earnings, costs, gaps } = await priceWork(call, contract, found, choice);
    const charges = showCharges(earnings, currency);
    return {
      currency,
      charges: charges.slice(0, MAX_LISTED_CHARGES),
      unlisted: Math.max(charges.length - MAX_LISTED_CHARGES, 0),
      fitsThrough: fitsThrough(earnings),
      net: netOf(charges, currency),
      costs: showCharges(costs, currency),
      gaps: listed(gaps),
    };
  }

  @Handles(invoices.fromWork, draftAndClaim)
  async fromWork(_input: Billing, work: UnitOfWork, { id }: { id: string }): Promise<Invoice> {
    const invoice = await work.get(InvoiceEntity, id);
    if (invoice.status !== 'void') return showInvoice(work, invoice);
    throw conflict('logs-changed', 'One of these logs was reopened a moment ago. Check the work again.');
  }
}
