import { VirtualColumn } from 'typeorm';
import { Bookkeeping } from './record.entity';

/** A column of the row that a key points at, such as `sites.name` by `site_id`. It is read, and never written. */
export function Joined(source: `${string}.${string}`, key: string): PropertyDecorator {
  const [table, column] = source.split('.') as [string, string];
  return (target, property) => {
    const query = (alias: string): string =>
      `SELECT CAST(joined.${column} AS text) FROM ${table} AS joined WHERE joined.id = ${alias}.${key}`;
    VirtualColumn('text', { query })(target, property);
    Bookkeeping()(target, property);
  };
}
