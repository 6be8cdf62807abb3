import { type Feature, route } from '../../../shared/routing/feature';

export const priceListsFeature: Feature = {
  help: 'quotes#keep-agreed-prices',
  routes: [
    route('purchasing/price-lists', () => import('./price-lists-page'), 'PriceListsPage'),
    route('purchasing/price-lists/new', () => import('./price-list-pages'), 'NewPriceListPage'),
    route('purchasing/price-lists/:id', () => import('./price-list-pages'), 'PriceListPage'),
    route('purchasing/price-lists/:id/edit', () => import('./price-list-pages'), 'EditPriceListPage'),
  ],
  menu: [
    {
      group: 'Purchasing',
      order: 55,
      label: 'Price lists',
      path: 'purchasing/price-lists',
      needs: 'purchase-order.read',
    },
  ],
  imports: [
    {
      kind: 'price-lists',
      step: 'Going live',
      order: 15,
      path: 'purchasing/price-lists',
      summary: 'What is agreed with vendors',
    },
  ],
};
