import { decimal, sum } from '@fairlead/money';
import type { Context, UnitOfWork } from '@fairlead/service-kit';
import { creditNotesOf, leftOf } from '../accounts/crediting';
import { shareSource } from '../harbour/harbour-charge.entity';
import { InvoiceEntity, type InvoiceLineEntity } from '../invoices/invoice.entity';
import { logSource } from '../pricing/price-logs';
import { billedBy, markUnbilled } from './billed-sources';

/** Whether credit notes have given all of an invoice back, while its work still counts as billed. */
export async function holdsCreditedWork(context: Context, invoice: InvoiceEntity): Promise<boolean> {
  if (invoice.origin === 'hand' || invoice.openSince === null) return false;
  const notes = await creditNotesOf(context, invoice);
  const isCredited = notes.length > 0 && sum(notes.map(({ total }) => total)).equals(invoice.total);
  return isCredited && (await billedBy(context, invoice)).size > 0;
}

// These change a locked invoice, and leave it to the caller to save it.

/** Lets what an invoice billed be corrected and billed again: all of it, unless some sources are named. */
export async function freeWork(work: UnitOfWork, invoice: InvoiceEntity, sources?: string[]): Promise<void> {
  const held = await billedBy(work, invoice);
  const freed = sources?.filter((source) => held.has(source)) ?? [...held.keys()];
  await markUnbilled(work, invoice, freed);
  if (invoice.logs.some((log) => freed.includes(logSource(log)))) invoice.claim = 'freeing';
}

/**
 * A credit takes work back by its quantity, while an amount alone only lowers its price. A log or a harbour job is free
 * once its own lines are taken back, and the rest once the whole invoice is. Recurring charges stay billed, or the next
 * run would bill them again within the hour.
 */
export async function freeWorkTakenBack(work: UnitOfWork, invoice: InvoiceEntity, note: InvoiceEntity): Promise<void> {
  if (invoice.origin !== 'work' && !invoice.billsHarbourJobs) return;
  const earlier = await work.lockAll(InvoiceEntity, { creditForId: invoice.id });
  const credits = [...earlier, note].flatMap(({ lines }) => lines);
  const isBack = (line: InvoiceLineEntity): boolean => {
    const { amount, quantity } = leftOf(line, credits);
    return decimal(amount).isZero() && decimal(quantity).isZero();
  };
  const charged = invoice.lines.filter(({ charge, amount }) => charge && !decimal(amount).isZero());
  const areBack = (lines: InvoiceLineEntity[]): boolean => lines.length > 0 && lines.every(isBack);
  if (areBack(charged)) return freeWork(work, invoice);

  const logs = invoice.logs.filter((log) =>
    areBack(charged.filter(({ logId, jobId }) => logId === log.logId && jobId === log.jobId)),
  );
  const shares = charged
    .filter(({ charge, jobId }) => charge === 'tariff' && areBack(charged.filter((line) => line.jobId === jobId)))
    .map(({ jobId }) => shareSource(jobId ?? '', invoice.partyId));
  await freeWork(work, invoice, [...logs.map(logSource), ...new Set(shares)]);
}
