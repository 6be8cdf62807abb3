import { onDemand } from '../../shared/routing/on-demand';

export const reportRoutes = [
  onDemand('reports', () => import('./catalogue-page'), 'CataloguePage'),
  onDemand('reports/spend', () => import('../../areas/purchasing/reports/spend-page'), 'SpendPage'),
  onDemand('reports/open-orders', () => import('../../areas/purchasing/reports/open-orders-page'), 'OpenOrdersPage'),
  onDemand(
    'reports/approval-times',
    () => import('../../areas/purchasing/reports/approval-times-page'),
    'ApprovalTimesPage',
  ),
  onDemand(
    'reports/received-not-billed',
    () => import('../../areas/purchasing/reports/not-billed-page'),
    'NotBilledPage',
  ),
  onDemand('reports/direct-bills', () => import('../../areas/purchasing/reports/direct-bills-page'), 'DirectBillsPage'),
  onDemand('reports/stock-valuation', () => import('../../areas/inventory/reports/valuation-page'), 'ValuationPage'),
  onDemand('reports/slow-movers', () => import('../../areas/inventory/reports/slow-movers-page'), 'SlowMoversPage'),
  onDemand('reports/scrap', () => import('../../areas/inventory/reports/scrap-report-page'), 'ScrapReportPage'),
  onDemand(
    'reports/maintenance-compliance',
    () => import('../../areas/assets/reports/planned-work-page'),
    'PlannedWorkPage',
  ),
  onDemand('reports/maintenance-cost', () => import('../../areas/assets/reports/cost-page'), 'MaintenanceCostPage'),
  onDemand('reports/downtime', () => import('../../areas/assets/reports/downtime-page'), 'DowntimePage'),
  onDemand('reports/insurance-and-certificates', () => import('../../areas/assets/reports/cover-page'), 'CoverPage'),
  onDemand('reports/premiums-and-claims', () => import('../../areas/assets/reports/premiums-page'), 'PremiumsPage'),
  onDemand(
    'reports/crew-compliance',
    () => import('../../areas/marine/reports/crew-compliance-page'),
    'CrewCompliancePage',
  ),
  onDemand(
    'reports/vessel-utilisation',
    () => import('../../areas/marine/reports/utilisation-page'),
    'UtilisationPage',
  ),
  onDemand('reports/fuel-and-co2', () => import('../../areas/marine/reports/fuel-page'), 'FuelPage'),
  onDemand('reports/job-margin', () => import('../../areas/billing/reports/job-margin-page'), 'JobMarginPage'),
  onDemand('reports/vessel-costs', () => import('../../areas/billing/reports/vessel-costs-page'), 'VesselCostsPage'),
  onDemand('reports/costs', () => import('../../areas/billing/reports/costs-page'), 'CostsPage'),
];
