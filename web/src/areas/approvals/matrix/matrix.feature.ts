import { type Feature, route } from '../../../shared/routing/feature';

export const matrixFeature: Feature = {
  help: 'approvals#decide-who-approves-what',
  routes: [
    route('admin/approval-matrix/:id?', () => import('./matrix-page'), 'ApprovalMatrixPage'),
    route('admin/scrap-approval-matrix/:id?', () => import('./matrix-page'), 'ScrapMatrixPage'),
  ],
  menu: [
    { group: 'Admin', order: 40, label: 'Approval matrix', path: 'admin/approval-matrix', needs: 'approval-rule.read' },
    {
      group: 'Admin',
      order: 50,
      label: 'Scrap matrix',
      path: 'admin/scrap-approval-matrix',
      needs: 'approval-rule.read',
    },
  ],
};
