import { type Feature, panel, route } from '../../../shared/routing/feature';

export const vesselsFeature: Feature = {
  help: 'vessels',
  routes: [
    route('vessels', () => import('./vessels-page'), 'VesselsPage'),
    route('vessels/new', () => import('./vessels-page'), 'NewVesselPage'),
    route('vessels/:id/:tab?', () => import('./vessel-page'), 'VesselPage'),
    route('vessels/:id/manning', () => import('./manning-page'), 'ManningPage', 'vessels#set-her-safe-manning'),
  ],
  menu: [{ group: 'Marine', order: 10, label: 'Vessels', path: 'vessels', needs: 'vessel.read' }],
  linkedForms: [{ address: /\/manning$/, needs: 'vessel.write' }],
  imports: [
    { kind: 'vessels', step: 'Vessels and crew', order: 40, path: 'vessels', summary: 'Each also becomes an asset' },
  ],
  aboardMenu: [{ order: 10, label: 'Vessel', path: 'vessels', needs: 'vessel.read' }],
  vesselPanels: [
    panel('today', 10, 'vessel.read', () => import('../readiness/sailing-panel'), 'SailingPanel'),
    panel('papers', 10, 'vessel.read', () => import('./vessel-tabs'), 'CertificatesTab'),
    panel('papers', 30, 'document.read', () => import('./vessel-tabs'), 'KeptDocumentsTab'),
    panel('crew', 10, 'crew.read', () => import('./vessel-tabs'), 'CrewTab'),
    panel('crew', 20, 'vessel.read', () => import('./vessel-tabs'), 'ManningTab'),
  ],
};
