import { onDemand } from '../../shared/routing/on-demand';

export const complianceRoutes = [onDemand('compliance', () => import('./compliance-hub'), 'ComplianceHub')];
