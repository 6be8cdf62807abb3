/* The SQL of a report's figures. `where` keeps one to some of the facts. */

function among(where: string | undefined): string {
  return where ? ` FILTER (WHERE ${where})` : '';
}

export function sumOf(column: string, where?: string): string {
  return `trim_scale(coalesce(sum(${column})${among(where)}, 0))`;
}

export function countOf(where?: string): string {
  return `CAST(count(*)${among(where)} AS integer)`;
}

export function distinctCountOf(column: string, where?: string): string {
  return `CAST(count(DISTINCT ${column})${among(where)} AS integer)`;
}

export function toOneDecimal(figure: string): string {
  return `trim_scale(round(CAST(${figure} AS numeric), 1))`;
}

/** Null when the whole is nothing. */
export function percentOf(part: string, whole: string): string {
  return toOneDecimal(`100.0 * (${part}) / nullif(${whole}, 0)`);
}

/** PostgreSQL has no `min` of ids. For a column that all of a row's facts share. */
export function idOf(column: string): string {
  return `min(CAST(${column} AS text))`;
}
