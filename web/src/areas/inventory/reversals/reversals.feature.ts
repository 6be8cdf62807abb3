import { type Feature, route } from '../../../shared/routing/feature';

export const reversalsFeature: Feature = {
  help: 'inventory#correct-a-mistake',
  routes: [
    route('inventory/reversals', () => import('./reversal-pages'), 'ReversalsPage'),
    route('inventory/reversals/:id', () => import('./reversal-pages'), 'ReversalPage'),
  ],
};
