import { reportCatalogue, savedReports, vendorBills } from '@fairlead/contracts';
import { type Company, inDays, Workshop } from '@fairlead/testing';

/** The other areas' records fill all the reports but slow movers and direct bills. */
export async function reportPages(given: Company) {
  const { admin } = given;
  await admin.opens(await given.place(), '2', '350', inDays(-200));
  const dues = await (
    await given.member('accountant')
  ).call(vendorBills.create, {
    ...{ vendorId: (await given.vendor()).id, vendorNumber: 'PD-1', assetId: (await new Workshop(given).asset()).id },
    lines: [{ description: 'Port dues', quantity: '1', unitPrice: '400' }],
  });
  await admin.call(vendorBills.approve, { id: dues.id });

  await admin.call(savedReports.create, {
    ...{ name: 'Monthly spend', report: 'spend', filters: { period: 'last-month' }, schedule: { every: 'month' } },
  });
  const { items } = await admin.call(reportCatalogue.list, {});
  return items.map(({ page }) => page).filter((page) => page.startsWith('/dashboard/reports/'));
}
