import type { EntityManager, EntityMetadata } from 'typeorm';

export type Columns = EntityMetadata['columns'];

/** The SQL of each column, on an alias. */
export function selectionsOf(columns: Columns, alias: string): string[] {
  return columns.map(({ query, databaseName }) =>
    query ? `(${query(`"${alias}"`)})` : `"${alias}"."${databaseName}"`,
  );
}

/** Makes an entity of a row that was read as a list of values. Its columns begin at `firstColumn`. */
export function entityOf(
  { dataSource }: EntityManager,
  { target, afterLoadListeners }: EntityMetadata,
  columns: Columns,
  row: unknown[],
  firstColumn = 0,
): object {
  const loaded = new (target as new () => Record<string, unknown>)();
  columns.forEach((column, at) => {
    const value = row[firstColumn + at];
    loaded[column.propertyName] = column.transformer ? dataSource.driver.prepareHydratedValue(value, column) : value;
  });
  for (const listener of afterLoadListeners) void listener.execute(loaded);
  return loaded;
}
