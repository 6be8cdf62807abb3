/** An address with those of the filters that are set. */
export function withFilters(path: string, filters: object): string {
  const given = Object.entries(filters).filter(([, value]) => (value ?? '') !== '');
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
