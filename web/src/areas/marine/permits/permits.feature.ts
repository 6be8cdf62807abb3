import { type Feature, panel, route } from '../../../shared/routing/feature';

export const permitsFeature: Feature = {
  help: 'permits',
  routes: [
    route('permits', () => import('./permits-page'), 'PermitsPage'),
    route('permits/new', () => import('./permit-form'), 'NewPermitPage'),
    route(
      'permits/blank',
      () => import('./blank-permit-page'),
      'BlankPermitPage',
      'aboard#write-a-permit-with-no-link',
    ),
    route('permits/:id', () => import('./permit-page'), 'PermitPage'),
  ],
  menu: [{ group: 'Marine', order: 60, label: 'Permits', path: 'permits', needs: 'permit.read' }],
  aboardMenu: [{ order: 60, label: 'Permits', path: 'permits', needs: 'permit.read' }],
  vesselPanels: [
    panel('today', 60, 'permit.read', () => import('./open-permits-panel'), 'OpenPermitsPanel'),
    panel('work', 20, 'permit.read', () => import('./open-permits-panel'), 'OpenPermitsPanel'),
  ],
};
