import { billableWork, MAX_PRINTED_LOGS } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import type { InvoiceEntity } from '../invoices/invoice.entity';
import type { Attachment } from './attachment';

/** Each brings the tracks of its boats. */
const HARBOUR_JOBS_IN_A_PART = 25;

/** The jobs that it bills other than by their logs, such as for hire or by a tariff. */
function unloggedJobIds({ lines, isDebt }: InvoiceEntity): string[] {
  const unlogged = lines.filter(({ charge, logId }) => isDebt && charge && charge !== 'recharge' && !logId);
  return [...new Set(unlogged.flatMap(({ jobId }) => jobId ?? []))];
}

export function partsOfBacking(invoice: InvoiceEntity): number {
  if (invoice.billsHarbourJobs) return Math.ceil(unloggedJobIds(invoice).length / HARBOUR_JOBS_IN_A_PART);
  return Math.max(Math.ceil(invoice.logs.length / MAX_PRINTED_LOGS), Math.min(unloggedJobIds(invoice).length, 1));
}

function jobIdsIn(invoice: InvoiceEntity, part: number): string[] {
  const all = unloggedJobIds(invoice);
  if (invoice.billsHarbourJobs) return all.slice((part - 1) * HARBOUR_JOBS_IN_A_PART, part * HARBOUR_JOBS_IN_A_PART);
  return part === 1 ? all : [];
}

/** One file of the logs and signatures behind an invoice. Those under hire go with the first. */
export async function printBacking(call: Call, invoice: InvoiceEntity, part: number): Promise<Attachment | undefined> {
  const logs = invoice.logs.slice((part - 1) * MAX_PRINTED_LOGS, part * MAX_PRINTED_LOGS);
  const jobIds = jobIdsIn(invoice, part);
  if (logs.length + jobIds.length === 0) return undefined;

  const { pdf } = await call.ask(billableWork.print, { logs, jobIds });
  const name = [invoice.number ?? 'Draft', logs.length > 0 ? 'logs' : 'backing', partsOfBacking(invoice) > 1 && part];
  return pdf ? { filename: `${name.filter(Boolean).join(' ')}.pdf`, content: pdf, encoding: 'base64' } : undefined;
}

export async function printAllBacking(call: Call, invoice: InvoiceEntity): Promise<Attachment[]> {
  const files: Attachment[] = [];
  for (let part = 1; part <= partsOfBacking(invoice); part += 1) {
    const file = await printBacking(call, invoice, part);
    if (file) files.push(file);
  }
  return files;
}
