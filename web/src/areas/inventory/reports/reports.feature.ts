import { type Feature, route } from '../../../shared/routing/feature';

export const reportsFeature: Feature = {
  help: 'reports#what-each-report-counts',
  routes: [
    route('reports/stock-valuation', () => import('./valuation-page'), 'ValuationPage'),
    route('reports/slow-movers', () => import('./slow-movers-page'), 'SlowMoversPage'),
    route('reports/scrap', () => import('./scrap-report-page'), 'ScrapReportPage'),
  ],
};
