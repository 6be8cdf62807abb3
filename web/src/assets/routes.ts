import { onDemand } from '../shell/on-demand';

const scheduleForms = () => import('./schedules/schedule-form-pages');

export const assetRoutes = [
  onDemand('sites/:id?', () => import('./register/sites-page'), 'SitesPage'),
  onDemand('assets', () => import('./register/assets-page'), 'AssetsPage'),
  onDemand('assets/:id', () => import('./register/asset-page'), 'AssetPage'),
  onDemand('assets/categories/:id?', () => import('./register/categories-page'), 'CategoriesPage'),
  onDemand('assets/meters', () => import('./meters/meters-page'), 'MetersPage'),
  onDemand('assets/meters/:id', () => import('./meters/meter-page'), 'MeterPage'),
  onDemand('assets/pm-schedules', () => import('./schedules/schedules-page'), 'SchedulesPage'),
  onDemand('assets/pm-schedules/forecast', () => import('./schedules/forecast-page'), 'ForecastPage'),
  onDemand('assets/pm-schedules/new', () => import('./schedules/schedule-form-pages'), 'NewSchedulePage'),
  onDemand('assets/pm-schedules/:id', () => import('./schedules/schedule-page'), 'SchedulePage'),
  onDemand('assets/pm-schedules/:id/edit', () => import('./schedules/schedule-form-pages'), 'EditSchedulePage'),
  onDemand('assets/work-orders', () => import('./work-orders/work-orders-pages'), 'WorkOrdersPage'),
  onDemand('assets/work-orders/board', () => import('./work-orders/work-orders-pages'), 'WorkBoardPage'),
  onDemand('assets/work-orders/calendar/:month?', () => import('./work-orders/work-orders-pages'), 'WorkCalendarPage'),
  onDemand('assets/work-orders/new', () => import('./work-orders/work-order-form-pages'), 'NewWorkOrderPage'),
  onDemand('assets/work-orders/:id', () => import('./work-orders/work-order-page'), 'WorkOrderPage'),
  onDemand('assets/work-orders/:id/edit', () => import('./work-orders/work-order-form-pages'), 'EditWorkOrderPage'),
  onDemand('assets/work-orders/:id/work', () => import('./work-orders/doing-page'), 'DoingPage'),
  onDemand('assets/report-defect', () => import('./work-orders/defect-page'), 'DefectPage'),
  onDemand('assets/insurance', () => import('./cover/insurance-page'), 'InsurancePage'),
  onDemand('assets/insurance/:id', () => import('./cover/policy-page'), 'PolicyPage'),
  onDemand('assets/fitness-certificates/:id?', () => import('./cover/certificates-page'), 'CertificatesPage'),
];
