import { type Feature, route } from '../../../shared/routing/feature';

export const pricesFeature: Feature = {
  help: 'purchasing#look-up-what-you-paid',
  routes: [route('purchasing/prices', () => import('./prices-page'), 'PricesPage')],
  imports: [
    {
      kind: 'past-prices',
      step: 'Going live',
      order: 18,
      path: 'purchasing/prices',
      summary: 'What you paid before. It posts nothing',
    },
  ],
  menu: [
    { group: 'Purchasing', order: 60, label: 'Price history', path: 'purchasing/prices', needs: 'purchase-order.read' },
  ],
};
