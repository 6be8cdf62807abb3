import { EXPORT_DEADLINE_MS, type Report, type ReportFormat, type StoredFile } from '@fairlead/contracts';
import type { Bus } from '../bus/bus';
import type { Request } from '../bus/messages';

/** Has a report's service write all its rows to the file store. Whoever asks removes the file. */
export function requestReportFile(
  bus: Bus,
  { subject }: Report,
  request: Request,
  format: ReportFormat,
): Promise<StoredFile> {
  return bus.request(subject, { ...request, asFile: format }, EXPORT_DEADLINE_MS);
}
