import { Column, type ColumnOptions, VirtualColumn } from 'typeorm';

const asInstant = {
  to: (instant: unknown): unknown => instant,
  from: (date: Date | null): string | null => date?.toISOString() ?? null,
};

/** A `timestamptz` that code sees as an RFC 3339 string, as the API does. */
export function InstantColumn(options: Pick<ColumnOptions, 'nullable'> = {}): PropertyDecorator {
  return Column('timestamptz', { ...options, transformer: asInstant });
}

/** When something last happened to a record, read from another table, so that it is no change of the record. */
export function LatestInstant(query: (alias: string) => string): PropertyDecorator {
  return VirtualColumn('timestamptz', { query, transformer: asInstant });
}
