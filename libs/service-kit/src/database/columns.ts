import { Column, type ColumnOptions } from 'typeorm';

/** A `timestamptz` that code sees as an RFC 3339 string, as the API does. */
export function InstantColumn(options: Pick<ColumnOptions, 'nullable'> = {}): PropertyDecorator {
  return Column('timestamptz', {
    ...options,
    transformer: { to: (instant: unknown) => instant, from: (date: Date | null) => date?.toISOString() ?? null },
  });
}
