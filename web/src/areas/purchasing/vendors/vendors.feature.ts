import { type Feature, route } from '../../../shared/routing/feature';

export const vendorsFeature: Feature = {
  help: 'purchasing#add-a-vendor',
  routes: [
    route('vendors', () => import('./vendors-page'), 'VendorsPage'),
    route('vendors/new', () => import('./vendors-page'), 'NewVendorPage'),
    route('vendors/:id', () => import('./vendor-page'), 'VendorPage'),
  ],
  menu: [{ group: 'Masters', order: 10, label: 'Vendors', path: 'vendors', needs: 'vendor.read' }],
  imports: [
    {
      kind: 'vendors',
      step: 'Vendors and customers',
      order: 10,
      path: 'vendors',
      summary: 'With their terms and currency',
    },
  ],
};
