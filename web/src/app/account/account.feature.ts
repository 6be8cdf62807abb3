import { type Feature, route } from '../../shared/routing/feature';

export const accountFeature: Feature = {
  help: 'signing-in#change-your-details-or-password',
  routes: [route('profile', () => import('./profile-page'), 'ProfilePage')],
};
