import { type Feature, route } from '../../../shared/routing/feature';

export const delegationsFeature: Feature = {
  help: 'approvals#name-a-stand-in',
  routes: [route('purchasing/delegations', () => import('./delegations-page'), 'DelegationsPage')],
  menu: [
    {
      group: 'Purchasing',
      order: 70,
      label: 'Delegations',
      path: 'purchasing/delegations',
      needs: 'approval-rule.read',
    },
  ],
};
