import { type Feature, route } from '../../../shared/routing/feature';

export const reportsFeature: Feature = {
  help: 'reports#what-each-report-counts',
  routes: [
    route('reports/maintenance-compliance', () => import('./planned-work-page'), 'PlannedWorkPage'),
    route('reports/maintenance-cost', () => import('./cost-page'), 'MaintenanceCostPage'),
    route('reports/downtime', () => import('./downtime-page'), 'DowntimePage'),
    route('reports/insurance-and-certificates', () => import('./cover-page'), 'CoverPage'),
    route('reports/premiums-and-claims', () => import('./premiums-page'), 'PremiumsPage'),
  ],
};
