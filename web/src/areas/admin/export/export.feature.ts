import { type Feature, route } from '../../../shared/routing/feature';

export const exportFeature: Feature = {
  help: 'company#take-everything-out',
  routes: [route('admin/export', () => import('./export-page'), 'ExportPage')],
  menu: [{ group: 'Admin', order: 106, label: 'Export everything', path: 'admin/export', needs: 'company.export' }],
};
