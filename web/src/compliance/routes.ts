import { onDemand } from '../shell/on-demand';

export const complianceRoutes = [onDemand('compliance', () => import('./compliance-hub'), 'ComplianceHub')];
