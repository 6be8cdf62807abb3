const under = (path: string): string => `/dashboard/billing/${path}`;

export const paths = {
  customers: '/dashboard/customers',
  contracts: '/dashboard/contracts',
  invoices: under('invoices'),
  payments: under('payments'),
  bills: under('vendor-bills'),
  runs: under('runs'),
  receivables: under('receivables'),
  payables: under('payables'),
  tax: under('tax'),
  revenue: under('revenue'),
  journal: under('journal'),
};

/** An address with those of the filters that are set. */
export function withFilters(path: string, filters: Record<string, string | null | undefined>): string {
  const given = Object.entries(filters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
