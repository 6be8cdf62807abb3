import { type Feature, route } from '../../../shared/routing/feature';

export const permitsFeature: Feature = {
  help: 'permits',
  routes: [
    route('permits', () => import('./permits-page'), 'PermitsPage'),
    route('permits/new', () => import('./permit-form'), 'NewPermitPage'),
    route('permits/:id', () => import('./permit-page'), 'PermitPage'),
  ],
  menu: [{ group: 'Marine', order: 60, label: 'Permits', path: 'permits', needs: 'permit.read' }],
};
