import type { ListCatalogueSource } from '@fairlead/web-kit';

/** This file comes with the shell, so it names the lists by their paths and imports no contract. */
export const listCatalogue: ListCatalogueSource = {
  selectable: [
    ...['/job-logs', '/work-orders', '/pm-schedules', '/assets', '/invoices', '/vendor-bills', '/purchase-orders'],
    ...[
      '/alarms',
      '/alarm-rules',
      '/non-conformities',
      '/documents',
      '/devices',
      '/jobs',
      '/contracts',
      '/requisitions',
    ],
    ...['/vendors', '/customers', '/items', '/crew', '/vessels', '/warehouses', '/sites', '/divisions', '/units'],
    ...['/accounts', '/bank-accounts', '/tax-rates', '/tariffs', '/asset-categories', '/equipment-models'],
    ...['/ranks', '/certificate-types', '/ship-certificate-types', '/drill-kinds', '/forms', '/disposal-methods'],
  ],
  load: async () => (await import('./catalogue')).catalogue,
};
