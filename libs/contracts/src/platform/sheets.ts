import { z } from 'zod';

export const SheetFormat = z.enum(['csv', 'xlsx']);
export type SheetFormat = z.infer<typeof SheetFormat>;

/** For a service to write a whole file. */
export const EXPORT_DEADLINE_MS = 5 * 60_000;

export const sheetContentTypes: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export interface SheetColumn {
  header: string;
  field: string;
  /** Text unless stated. An `amount` is money. A `word` is a value such as `partly-received`, written for people. */
  type?: 'number' | 'amount' | 'date' | 'yes-no' | 'word';
}

export interface Sheet {
  name: string;
  columns: readonly SheetColumn[];
}

/** `partly-received` as people read it: "Partly received". */
export function inWords(value: string): string {
  return value.charAt(0).toUpperCase() + value.slice(1).replaceAll('-', ' ');
}
