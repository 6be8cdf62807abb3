import { randomUUID } from 'node:crypto';
import { type Caller, MAX_MAILED_BYTES, pages, type Report, type ReportFormat } from '@fairlead/contracts';
import {
  datesInWords,
  isOutage,
  type Mail,
  Problem,
  refused,
  type ReportAnswer,
  type Request,
  requestReportFile,
  type ServiceRuntime,
  totalsInWords,
} from '@fairlead/service-kit';
import type { SavedReportEntity } from './saved-report.entity';

type Letter = Omit<Mail, 'to'>;

async function contentOf({ files }: ServiceRuntime, key: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of files.read(key) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_MAILED_BYTES) {
      const limit = `The file is larger than the ${MAX_MAILED_BYTES / 2 ** 20} MB that a mail may carry`;
      throw refused('too-large', `${limit}. Narrow its filters, or export it from the page.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString('base64');
}

async function figuresAndFile(
  runtime: ServiceRuntime,
  operation: Report,
  request: Request<object>,
  format: ReportFormat,
): Promise<{ lines: string[]; attachments?: Mail['attachments'] }> {
  const lines: string[] = [];
  try {
    const forTotals = { ...request, input: { ...request.input, limit: 1 } };
    const answer = await runtime.bus.request<ReportAnswer>(operation.subject, forTotals, operation.deadlineMs);
    const totals = totalsInWords(operation.report, answer).map(([label, figure]) => `${label}: ${figure}`);
    lines.push([operation.report.title, datesInWords(answer.dates)].filter(Boolean).join(': '), totals.join('\n'));

    const { key, name } = await requestReportFile(runtime.bus, operation, request, format);
    const content = await contentOf(runtime, key).finally(() => runtime.files.remove(key));
    return { lines, attachments: [{ filename: name, content, encoding: 'base64' }] };
  } catch (error) {
    if (!(error instanceof Problem) || isOutage(error)) throw error;
    return { lines: [...lines, `No file is attached. ${error.message}`] };
  }
}

/** Runs a saved report as its owner. A refusal is told in the mail, and an outage is thrown, to be tried again. */
export async function reportMail(
  runtime: ServiceRuntime,
  operation: Report,
  saved: SavedReportEntity,
  { caller, format }: { caller: Caller; format: ReportFormat },
): Promise<Letter> {
  const request = { requestId: randomUUID(), caller, input: operation.input.parse(saved.filters) };
  const { lines, attachments } = await figuresAndFile(runtime, operation, request, format);
  const { publicUrl } = runtime.settings;
  const links = [`Open it: ${publicUrl}${saved.page}`, `Change or stop this mail: ${publicUrl}${pages.reports}`];
  return { subject: `Report: ${saved.name}`, text: [...lines, links.join('\n')].join('\n\n'), attachments };
}
