import { type Feature, route } from '../../../shared/routing/feature';

export const reportsFeature: Feature = {
  help: 'reports#what-each-report-counts',
  routes: [
    route('reports/crew-compliance', () => import('./crew-compliance-page'), 'CrewCompliancePage'),
    route('reports/vessel-utilisation', () => import('./utilisation-page'), 'UtilisationPage'),
    route('reports/fuel-and-co2', () => import('./fuel-page'), 'FuelPage'),
  ],
};
