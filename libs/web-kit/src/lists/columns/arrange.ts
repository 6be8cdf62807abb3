interface Keyed {
  header: string;
  key?: string;
}

/** What an address and a saved view know a column by. */
export function keyOf({ header, key }: Keyed): string {
  return key ?? header.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
}

/**
 * The chosen columns in their order. The first always leads, since it opens the record. A key that names no column,
 * such as that of a retired field, is passed over.
 */
export function arrange<Column extends Keyed>(offered: readonly Column[], keys: readonly string[]): Column[] {
  const chosen = keys.flatMap((key) => offered.find((column) => keyOf(column) === key) ?? []);
  return [...new Set([...offered.slice(0, 1), ...chosen])];
}

export function moved(keys: readonly string[], key: string, by: -1 | 1): string[] {
  const to = keys.indexOf(key) + by;
  if (to < 1 || to >= keys.length) return [...keys];
  return keys.filter((each) => each !== key).toSpliced(to, 0, key);
}
