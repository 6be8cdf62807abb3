import { type Feature, route } from '../../../shared/routing/feature';

export const companyFeature: Feature = {
  help: 'company',
  routes: [route('admin/company', () => import('./company-page'), 'CompanyPage')],
  menu: [{ group: 'Admin', order: 70, label: 'Company', path: 'admin/company', needs: 'company.read' }],
};
