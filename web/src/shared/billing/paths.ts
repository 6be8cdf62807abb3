const under = (path: string): string => `/dashboard/billing/${path}`;

export const paths = {
  customers: '/dashboard/customers',
  contracts: '/dashboard/contracts',
  tariffs: under('tariffs'),
  invoices: under('invoices'),
  payments: under('payments'),
  bills: under('vendor-bills'),
  runs: under('runs'),
  receivables: under('receivables'),
  payables: under('payables'),
  owed: under('payables/owed'),
  tax: under('tax'),
  revenue: under('revenue'),
  journal: under('journal'),
  budgets: under('budgets'),
  bankAccounts: under('bank-accounts'),
};
