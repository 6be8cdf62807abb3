import { type Feature, panel, route } from '../../../shared/routing/feature';

export const devicesAboardFeature: Feature = {
  help: 'aboard#see-when-a-vessel-last-synchronised',
  routes: [route('marine/devices-aboard', () => import('./devices-aboard-page'), 'DevicesAboardPage')],
  menu: [{ group: 'Marine', order: 90, label: 'Devices aboard', path: 'marine/devices-aboard', needs: 'vessel.read' }],
  vesselPanels: [
    panel('overview-aside', 10, 'vessel.read', () => import('./devices-aboard-page'), 'SynchronisedPanel'),
  ],
};
