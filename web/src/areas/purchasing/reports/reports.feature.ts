import { type Feature, route } from '../../../shared/routing/feature';

export const reportsFeature: Feature = {
  help: 'reports#what-each-report-counts',
  routes: [
    route('reports/spend', () => import('./spend-page'), 'SpendPage'),
    route('reports/open-orders', () => import('./open-orders-page'), 'OpenOrdersPage'),
    route('reports/approval-times', () => import('./approval-times-page'), 'ApprovalTimesPage'),
    route('reports/quotes', () => import('./quotes-report-page'), 'QuotesReportPage'),
    route('reports/received-not-billed', () => import('./not-billed-page'), 'NotBilledPage'),
    route('reports/direct-bills', () => import('./direct-bills-page'), 'DirectBillsPage'),
  ],
};
