import { VirtualColumn } from 'typeorm';
import { Bookkeeping } from './record.entity';

/**
 * A column of the row that a key points at, such as `sites.name` by `site_id`. It is read, and never written. The audit
 * trail leaves it out, unless it is `shown`: for a row that comes with the product, which the trail has no label for.
 */
export function Joined(source: `${string}.${string}`, key: string, { shown = false } = {}): PropertyDecorator {
  const [table, column] = source.split('.') as [string, string];
  return (target, property) => {
    const query = (alias: string): string =>
      `SELECT CAST(joined.${column} AS text) FROM ${table} AS joined WHERE joined.id = ${alias}.${key}`;
    VirtualColumn('text', { query })(target, property);
    if (!shown) Bookkeeping()(target, property);
  };
}
