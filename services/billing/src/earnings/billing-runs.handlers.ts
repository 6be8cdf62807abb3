import {
  billingRuns,
  BOOKS,
  type DueContract,
  type Input,
  MAX_LINES,
  type Output,
  type SetAside,
} from '@fairlead/contracts';
import {
  after,
  type Call,
  type Context,
  Handles,
  isOutage,
  log,
  Problem,
  refused,
  Scheduled,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Books } from '../books/books';
import { keepInReach } from '../books/reach';
import { ContractEntity } from '../contracts/contract.entity';
import { CustomerEntity, knownCustomer } from '../customers/customer.entity';
import { weeklyInvoices } from '../harbour/weekly-run';
import type { InvoiceEntity } from '../invoices/invoice.entity';
import { issue, prepareIssue } from '../invoices/issuing';
import type { Earning } from '../pricing/earning';
import { priceRecurring } from '../pricing/price-charges';
import { readSettings } from '../settings/billing-settings.entity';
import { billedOf } from './billed-sources';
import { draftEarned, netOf, showCharges } from './earned-invoice';

type Outcome = Output<typeof billingRuns.run>;

const MAX_PREVIEWED_CHARGES = 1000;
const PREVIEWED_YEARS = 5;

async function dueOn(context: Context, contract: ContractEntity, day: string): Promise<Earning[]> {
  const billed = await billedOf(
    context,
    contract.lines.map(({ id }) => id),
  );
  // What does not fit on one invoice is left for the next run.
  return priceRecurring(contract, billed, day)
    .sort((a, b) => a.date.localeCompare(b.date))
    .slice(0, MAX_LINES);
}

async function* contractsDue(call: Call, day: string): AsyncGenerator<{ contract: ContractEntity; due: Earning[] }> {
  const query = call.db
    .createQueryBuilder(ContractEntity, 'contract')
    .select('contract.id', 'id')
    .where("EXISTS (SELECT FROM contract_rates WHERE document_id = contract.id AND kind = 'recurring')")
    .andWhere('contract.starts_on <= :day', { day })
    .orderBy('contract.number');
  if (call.callerIfAny) keepInReach(query, call.caller);

  for (const { id } of await query.getRawMany<{ id: string }>()) {
    const contract = await call.get(ContractEntity, id);
    const due = await dueOn(call, contract, day);
    if (due.length > 0) yield { contract, due };
  }
}

/** Its charges stay due, and catch up once the customer is active again. */
async function reasonToSetAside(call: Call, { id, number, customerId }: ContractEntity): Promise<SetAside | undefined> {
  const customer = await knownCustomer(call, customerId ?? '');
  if (customer.active) return undefined;
  const reason = `${customer.name} is deactivated. Activate them again, or end the contract.`;
  return { id, number, customerId: customer.id, customerName: customer.name, reason };
}

/** It is priced again under the contract's lock, so a run beside this one bills nothing twice. */
async function draftDue(work: UnitOfWork, id: string, date: string): Promise<InvoiceEntity | undefined> {
  const contract = await work.lock(ContractEntity, { id });
  const due = await dueOn(work, contract, date);
  return due.length > 0 ? draftEarned(work, contract, due, { origin: 'run', date }) : undefined;
}

/** One that can't be issued, as for want of an exchange rate, stays a draft and stops no other. */
async function issueIfPossible(call: Call, { id }: InvoiceEntity): Promise<void> {
  try {
    const issuing = await prepareIssue({ id }, call);
    await call.commit(BOOKS, (work) => issue(work, issuing));
  } catch (error) {
    if (!(error instanceof Problem) || isOutage(error)) throw error;
    log.warn({ invoiceId: id }, `A billing run left an invoice as a draft: ${error.message}`);
  }
}

async function run(_input: unknown, call: Call): Promise<Outcome> {
  const { today } = await Books.open(call);
  const { runsIssue } = await readSettings(call);
  const { invoiceIds, setAside }: Outcome = { invoiceIds: [], setAside: [] };
  for await (const { contract } of contractsDue(call, today)) {
    const aside = await reasonToSetAside(call, contract);
    if (aside) {
      setAside.push(aside);
      continue;
    }
    const invoice = await call.commit(BOOKS, (work) => draftDue(work, contract.id, today));
    if (!invoice) continue;
    invoiceIds.push(invoice.id);
    if (runsIssue) await issueIfPossible(call, invoice);
  }
  for await (const invoice of weeklyInvoices(call, today)) {
    invoiceIds.push(invoice.id);
    if (runsIssue) await issueIfPossible(call, invoice);
  }
  return { invoiceIds, setAside };
}

@Controller()
export class BillingRunHandlers {
  @Handles(billingRuns.preview)
  async preview({ on }: Input<typeof billingRuns.preview>, call: Call): Promise<Output<typeof billingRuns.preview>> {
    // An open-ended contract has a period for every week or month up to that day.
    const furthest = after(call.today, { years: PREVIEWED_YEARS });
    if (on && on > furthest) {
      throw refused(
        'too-far-ahead',
        `A preview looks up to ${PREVIEWED_YEARS} years ahead. Give an earlier day.`,
        'on',
      );
    }

    const items: DueContract[] = [];
    const setAside: SetAside[] = [];
    let count = 0;
    for await (const { contract, due } of contractsDue(call, on ?? call.today)) {
      const aside = await reasonToSetAside(call, contract);
      if (aside) {
        setAside.push(aside);
        continue;
      }
      count += due.length;
      if (count > MAX_PREVIEWED_CHARGES) return { items, setAside, more: true };
      const { id, number, currency, customerId, partyName: customerName } = contract;
      const charges = showCharges(due, currency);
      items.push({
        id,
        number,
        customerId: customerId ?? '',
        customerName,
        currency,
        charges,
        net: netOf(charges, currency),
      });
    }
    return { items, setAside, more: false };
  }

  @Handles(billingRuns.run, run)
  runNow(_input: object, _work: UnitOfWork, outcome: Outcome): Outcome {
    return outcome;
  }

  @Scheduled({ name: 'billing-run', every: { hours: 1 } })
  async runOnSchedule(call: Call): Promise<void> {
    // A company that is not set up yet has no books to open.
    if (await select(call.db, CustomerEntity).getExists()) await run({}, call);
  }
}
