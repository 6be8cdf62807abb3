import { type Feature, route } from '../../../shared/routing/feature';

export const vesselsFeature: Feature = {
  help: 'vessels',
  routes: [
    route('vessels', () => import('./vessels-page'), 'VesselsPage'),
    route('vessels/new', () => import('./vessels-page'), 'NewVesselPage'),
    route('vessels/:id', () => import('./vessel-page'), 'VesselPage'),
    route('vessels/:id/manning', () => import('./manning-page'), 'ManningPage', 'vessels#set-her-safe-manning'),
  ],
  menu: [{ group: 'Marine', order: 10, label: 'Vessels', path: 'vessels', needs: 'vessel.read' }],
  linkedForms: [{ address: /\/manning$/, needs: 'vessel.write' }],
  imports: [
    { kind: 'vessels', step: 'Vessels and crew', order: 40, path: 'vessels', summary: 'Each also becomes an asset' },
  ],
};
