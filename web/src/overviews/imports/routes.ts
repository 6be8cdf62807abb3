import { onDemand } from '../../shared/routing/on-demand';

export const importRoutes = [
  onDemand('csv-templates', () => import('./templates-page'), 'TemplatesPage'),
  onDemand('csv-templates/history', () => import('./history-page'), 'HistoryPage'),
];
