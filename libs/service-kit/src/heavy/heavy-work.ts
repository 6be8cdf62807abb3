import type { Readable } from 'node:stream';
import { EXPORT_DEADLINE_MS, type Operation, type ServiceName } from '@fairlead/contracts';
import type { Request } from '../bus/messages';
import type { ListExport } from '../sheets/export-list';
import { Lane } from './lane';

/** Reading this much of a sheet takes about as long as an everyday command. */
const LIGHT_SHEET_BYTES = 12 * 1024;
/** So does going through this many records. */
export const LIGHT_TASK_RECORDS = 200;

/** A thread with its own copy of the services and its own connections, on which long work holds up no page. */
export interface HeavyThread {
  answer(service: ServiceName, subject: string, request: Request): Promise<unknown>;
  exportList(listExport: ListExport): Promise<Readable>;
}

/** Each lane gives up before the one who asked does. */
const lanes = {
  // An export takes its turn again for each page, so a long one keeps no other waiting.
  pages: new Lane(1, 45_000),
  files: new Lane(2, EXPORT_DEADLINE_MS / 2),
  sheets: new Lane(2, 30_000),
};

/** The lane in which a request takes its turn on the heavy thread. An everyday one has none. */
export function laneFor(
  { heavy, maxBytes }: Operation,
  { asFile, rowsOnly, input, upload }: Request,
): Lane | undefined {
  if (asFile ?? heavy) return lanes.files;
  if (rowsOnly && (input as { cursor?: string }).cursor) return lanes.pages;
  return upload && !maxBytes && isLongSheet(upload) ? lanes.sheets : undefined;
}

export function isLongSheet({ size }: { size: number }): boolean {
  return size > LIGHT_SHEET_BYTES;
}
