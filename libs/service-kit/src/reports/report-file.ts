import type { Report, ReportFormat, StoredFile } from '@fairlead/contracts';
import type { Bus } from '../bus/bus';
import type { Request } from '../bus/messages';

const EXPORT_DEADLINE_MS = 5 * 60_000;

/** Has a report's service write all its rows to the file store. Whoever asks removes the file. */
export function requestReportFile(
  bus: Bus,
  { subject }: Report,
  request: Request,
  format: ReportFormat,
): Promise<StoredFile> {
  return bus.request(subject, { ...request, asFile: format }, EXPORT_DEADLINE_MS);
}
