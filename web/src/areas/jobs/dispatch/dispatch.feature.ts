import { type Feature, panel, route } from '../../../shared/routing/feature';

export const dispatchFeature: Feature = {
  help: 'harbour#assign-boats',
  routes: [route('dispatch', () => import('./board-page'), 'BoardPage')],
  menu: [{ group: 'Jobs', order: 5, label: 'Dispatch', path: 'dispatch', needs: 'job.dispatch' }],
  vesselPanels: [panel('today', 5, 'job.read', () => import('./next-job-panel'), 'NextJobPanel')],
};
