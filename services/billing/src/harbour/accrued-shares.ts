import type { Call } from '@fairlead/service-kit';
import { billedThrough } from '../earnings/billed-sources';
import { catchUpOnHarbourJobs } from './harbour-charge.entity';
import { chargesInReach, type Share, sharesOf } from './shares';

const NOT_IN_THE_BOOKS = `SELECT FROM unnest(record.sources) AS share WHERE NOT EXISTS (
  SELECT FROM billed_sources JOIN invoices ON invoices.id = invoice_id
  WHERE source = share AND status <> 'draft' AND date <= :day)`;

/** The shares of harbour jobs that had ended by a day, and that no invoice had put in the books by then. */
export async function sharesAccruedOn(call: Call, day: string): Promise<Share[]> {
  await catchUpOnHarbourJobs(call);
  const charges = await chargesInReach(call)
    .andWhere(`record.ended_on <= :day AND record.price IS NOT NULL AND EXISTS (${NOT_IN_THE_BOOKS})`, { day })
    .orderBy('record.number')
    .getMany();
  const billed = await billedThrough(
    call,
    charges.flatMap(({ sources }) => sources),
    day,
  );
  return charges.flatMap(sharesOf).filter(({ source }) => !billed.has(source));
}
