import type { Readable } from 'node:stream';
import {
  customPath,
  type HasCustomValues,
  MAX_PAGE_SIZE,
  type Page,
  type Sheet,
  type SheetFormat,
} from '@fairlead/contracts';
import type { Bus } from '../bus/bus';
import type { Request } from '../bus/messages';
import { type SheetRow, writeSheet } from './write-sheet';

/** It covers the page's wait for its turn. */
const PAGE_DEADLINE_MS = 60_000;

export interface ListExport {
  subject: string;
  sheet: Sheet;
  format: SheetFormat;
  request: Request<object>;
  firstPage: Page<SheetRow>;
}

function withCustomCells(row: SheetRow): SheetRow {
  const cells = Object.entries((row as HasCustomValues).custom ?? {});
  return cells.length > 0
    ? { ...row, ...Object.fromEntries(cells.map(([key, value]) => [customPath(key), value])) }
    : row;
}

/** Walks the list's own pages, so an export has its filters, sort and access limits, and holds one page at a time. */
export function exportList(bus: Bus, { subject, sheet, format, request, firstPage }: ListExport): Readable {
  async function* pages(): AsyncIterable<SheetRow[]> {
    let page = firstPage;
    yield page.items.map(withCustomCells);
    while (page.nextCursor) {
      const input = { ...request.input, limit: MAX_PAGE_SIZE, cursor: page.nextCursor };
      page = await bus.request(subject, { ...request, input, rowsOnly: true }, PAGE_DEADLINE_MS);
      yield page.items.map(withCustomCells);
    }
  }
  return writeSheet(sheet, format, pages());
}
