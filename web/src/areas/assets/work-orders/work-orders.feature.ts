import { type Feature, panel, route } from '../../../shared/routing/feature';

export const workOrdersFeature: Feature = {
  help: 'maintenance',
  routes: [
    route('assets/work-orders', () => import('./work-orders-pages'), 'WorkOrdersPage'),
    route('assets/work-orders/board', () => import('./work-orders-pages'), 'WorkBoardPage'),
    route('assets/work-orders/calendar/:month?', () => import('./work-orders-pages'), 'WorkCalendarPage'),
    route(
      'assets/work-orders/new',
      () => import('./work-order-form-pages'),
      'NewWorkOrderPage',
      'maintenance#raise-a-work-order',
    ),
    route('assets/work-orders/:id', () => import('./work-order-page'), 'WorkOrderPage'),
    route('assets/work-orders/:id/edit', () => import('./work-order-form-pages'), 'EditWorkOrderPage'),
    route(
      'assets/work-orders/:id/work',
      () => import('./record-work-page'),
      'RecordWorkPage',
      'maintenance#record-the-work',
    ),
    route('assets/report-defect', () => import('./defect-page'), 'DefectPage', 'maintenance#report-a-defect'),
  ],
  menu: [
    {
      group: 'Assets',
      order: 10,
      label: 'Work orders',
      path: 'assets/work-orders?unfinished=true',
      needs: 'work-order.read',
    },
    { group: 'Assets', order: 20, label: 'Report a defect', path: 'assets/report-defect', needs: 'defect.report' },
  ],
  imports: [
    {
      kind: 'work-history',
      step: 'Maintenance',
      order: 30,
      path: 'assets/work-orders?status=completed',
      summary: 'Completed work. It sets when schedules were last done, and posts nothing',
    },
    {
      kind: 'open-work',
      step: 'Going live',
      order: 25,
      path: 'assets/work-orders?unfinished=true',
      summary: 'Defects and other work that no schedule raises',
    },
  ],
  aboardMenu: [{ order: 20, label: 'Work', path: 'assets/work-orders?unfinished=true', needs: 'work-order.read' }],
  vesselPanels: [panel('today', 20, 'work-order.read', () => import('./work-due-panel'), 'WorkDuePanel')],
};
