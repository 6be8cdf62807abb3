import { type Feature, route } from '../../../shared/routing/feature';

export const customFieldsFeature: Feature = {
  help: 'custom-fields',
  routes: [route('admin/custom-fields/:id?', () => import('./custom-fields-page'), 'CustomFieldsPage')],
  menu: [
    { group: 'Admin', order: 103, label: 'Custom fields', path: 'admin/custom-fields', needs: 'custom-field.read' },
  ],
};
