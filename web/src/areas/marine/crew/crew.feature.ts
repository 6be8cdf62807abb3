import { type Feature, route } from '../../../shared/routing/feature';

export const crewFeature: Feature = {
  help: 'crew',
  routes: [
    route('crew', () => import('./crew-page'), 'CrewPage'),
    route('crew/new', () => import('./crew-page'), 'NewCrewMemberPage'),
    route('crew/:id', () => import('./crew-member-page'), 'CrewMemberPage'),
  ],
  menu: [{ group: 'Marine', order: 20, label: 'Crew', path: 'crew', needs: 'crew.read' }],
  imports: [
    { kind: 'crew', step: 'Vessels and crew', order: 60, path: 'crew', summary: 'With their ranks' },
    { kind: 'sea-service', step: 'Vessels and crew', order: 80, path: 'crew', summary: 'Past trips on your vessels' },
  ],
  aboardMenu: [{ order: 50, label: 'Crew and rest hours', path: 'crew', needs: 'crew.read' }],
};
