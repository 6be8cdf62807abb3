import { BOOKS } from '@fairlead/contracts';
import { after, type Call, dayOf, loadByIds, select, type UnitOfWork } from '@fairlead/service-kit';
import { CustomerEntity } from '../customers/customer.entity';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { catchUpOnHarbourJobs, HarbourChargeEntity, lockHarbourBilling } from './harbour-charge.entity';
import { askWhichAreUnsigned, byInvoice, draftShares, unbilledSharesOf, type Unsigned } from './share-invoices';
import { chargesInReach, type Share, withUnbilledShares } from './shares';

const OF_THE_SAME_RUN = `record.origin = 'run' AND record.status <> 'void' AND record.date >= :monday
  AND record.party_id = :payerId AND record.currency = :currency
  AND record.contract_id IS NOT DISTINCT FROM :contractId AND record.division_id IS NOT DISTINCT FROM :divisionId
  AND EXISTS (SELECT FROM invoice_lines WHERE document_id = record.id AND charge = 'tariff')`;

/** A payer gets one invoice a week, so a job that is tapped, signed or freed after it waits for the next. */
function hasHadThisWeeks({ db }: UnitOfWork, { payer, charge }: Share, monday: string): Promise<boolean> {
  const { contractId, divisionId, price } = charge;
  const head = { monday, contractId, divisionId, payerId: payer.customerId, currency: price?.currency };
  return select(db, InvoiceEntity, OF_THE_SAME_RUN, head).getExists();
}

interface Week {
  today: string;
  monday: string;
  /** The jobs as they were read, the oldest first. */
  charges: HarbourChargeEntity[];
  unsigned: Unsigned;
}

/** The jobs are read again under the lock, so a run beside this one bills nothing twice. */
async function draftFor(work: UnitOfWork, payerId: string, week: Week): Promise<InvoiceEntity[]> {
  await lockHarbourBilling(work);
  const ids = week.charges.map(({ id }) => id);
  const present = await loadByIds(work.db, HarbourChargeEntity, ids);
  const ready = present
    .filter(({ id, price, endedOn }) => price && endedOn && endedOn < week.monday && !week.unsigned.has(id))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const shares = (await unbilledSharesOf(work, ready)).filter(({ payer }) => payer.customerId === payerId);
  const due = [];
  for (const group of byInvoice(shares)) if (!(await hasHadThisWeeks(work, group[0], week.monday))) due.push(group);
  const invoices = [];
  for (const group of due) invoices.push(await draftShares(work, group, { origin: 'run', date: week.today }));
  return invoices;
}

/** From each Monday on, drafts the invoices of weekly payers, for their jobs up to the Sunday before. */
export async function* weeklyInvoices(call: Call, today: string): AsyncGenerator<InvoiceEntity> {
  const payers = await select(call.db, CustomerEntity, { invoicedWeekly: true, active: true }).getMany();
  if (payers.length === 0) return;
  await catchUpOnHarbourJobs(call);
  const monday = after(today, { days: 1 - dayOf(today).weekday });
  const waiting = await withUnbilledShares(chargesInReach(call))
    .andWhere('record.ended_on < :monday', { monday })
    .getMany();
  for (const { id } of payers) {
    const charges = waiting.filter(({ job }) => job.order.payers.some(({ customerId }) => customerId === id));
    if (charges.length === 0) continue;
    const week = { today, monday, charges, unsigned: await askWhichAreUnsigned(call, charges) };
    yield* await call.commit(BOOKS, (work) => draftFor(work, id, week));
  }
}
