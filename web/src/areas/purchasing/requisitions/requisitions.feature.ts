import { type Feature, route } from '../../../shared/routing/feature';

export const requisitionsFeature: Feature = {
  help: 'purchasing#ask-for-goods',
  routes: [
    route('purchasing/requisitions', () => import('./requisitions-page'), 'RequisitionsPage'),
    route('purchasing/requisitions/new', () => import('./requisition-form-pages'), 'NewRequisitionPage'),
    route('purchasing/requisitions/:id', () => import('./requisition-page'), 'RequisitionPage'),
    route('purchasing/requisitions/:id/edit', () => import('./requisition-form-pages'), 'EditRequisitionPage'),
  ],
  menu: [
    {
      group: 'Purchasing',
      order: 10,
      label: 'Requisitions',
      path: 'purchasing/requisitions',
      needs: 'requisition.read',
    },
  ],
  aboardMenu: [{ order: 100, label: 'Requisitions', path: 'purchasing/requisitions', needs: 'requisition.read' }],
};
