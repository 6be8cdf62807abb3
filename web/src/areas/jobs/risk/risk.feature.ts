import { type Feature, route } from '../../../shared/routing/feature';

export const riskFeature: Feature = {
  help: 'revenue-at-risk',
  routes: [route('reports/revenue-at-risk', () => import('./revenue-at-risk-page'), 'RevenueAtRiskPage')],
};
