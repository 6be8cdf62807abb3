import { type Feature, panel } from '../../../shared/routing/feature';

export const vettingFeature: Feature = {
  help: 'vetting',
  routes: [],
  vesselPanels: [panel('papers', 25, 'vetting-link.read', () => import('./vetting-links-panel'), 'VettingLinksPanel')],
};
