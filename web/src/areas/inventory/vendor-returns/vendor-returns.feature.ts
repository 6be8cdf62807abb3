import { type Feature, route } from '../../../shared/routing/feature';

export const vendorReturnsFeature: Feature = {
  help: 'inventory#send-goods-back',
  routes: [
    route('inventory/goods-receipts/:id/return', () => import('./vendor-return-pages'), 'SendBackPage'),
    route('inventory/vendor-returns', () => import('./vendor-return-pages'), 'VendorReturnsPage'),
    route('inventory/vendor-returns/:id', () => import('./vendor-return-pages'), 'VendorReturnPage'),
  ],
};
