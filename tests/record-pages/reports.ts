import { reportCatalogue, savedReports } from '@fairlead/contracts';
import type { Company } from '@fairlead/testing';

export async function reportPages({ admin }: Company) {
  await admin.call(savedReports.create, {
    ...{ name: 'Monthly spend', report: 'spend', filters: { period: 'last-month' }, schedule: { every: 'month' } },
  });
  const { items } = await admin.call(reportCatalogue.list, {});
  return items.map(({ page }) => page).filter((page) => page.startsWith('/dashboard/reports/'));
}
