import { billableWork, MAX_PRINTED_LOGS } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import type { InvoiceEntity } from '../invoices/invoice.entity';
import type { Attachment } from './attachment';

/** The jobs that it bills for work that has no log, such as hire and harbour jobs. */
function unloggedJobIds({ lines, isDebt }: InvoiceEntity): string[] {
  const unlogged = lines.filter(({ charge, logId }) => isDebt && charge && charge !== 'recharge' && !logId);
  return [...new Set(unlogged.flatMap(({ jobId }) => jobId ?? []))];
}

export function partsOfBacking(invoice: InvoiceEntity): number {
  return Math.max(Math.ceil(invoice.logs.length / MAX_PRINTED_LOGS), Math.min(unloggedJobIds(invoice).length, 1));
}

/** One file of the logs and signatures behind an invoice. Work that is not billed from logs goes in the first. */
export async function printBacking(call: Call, invoice: InvoiceEntity, part: number): Promise<Attachment | undefined> {
  const logs = invoice.logs.slice((part - 1) * MAX_PRINTED_LOGS, part * MAX_PRINTED_LOGS);
  const jobIds = part === 1 ? unloggedJobIds(invoice) : [];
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
