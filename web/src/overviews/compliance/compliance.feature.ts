import { type Feature, route } from '../../shared/routing/feature';

export const complianceFeature: Feature = {
  help: 'vessels#prepare-for-an-inspection',
  routes: [route('compliance', () => import('./compliance-hub'), 'ComplianceHub')],
};
