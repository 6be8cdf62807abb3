import { type Feature, route } from '../../../shared/routing/feature';

export const itemsFeature: Feature = {
  help: 'items#add-an-item',
  routes: [route('items/:id?', () => import('./items-page'), 'ItemsPage')],
  menu: [{ group: 'Masters', order: 30, label: 'Items', path: 'items', needs: 'item.read' }],
  imports: [
    { kind: 'vendor-numbers', step: 'Stock', order: 35, path: 'items', summary: 'What each vendor calls an item' },
    {
      kind: 'item-alternatives',
      step: 'Stock',
      order: 36,
      path: 'items',
      summary: 'What replaces an item, or can stand in for it',
    },
    { kind: 'items', step: 'Stock', order: 20, path: 'items', summary: 'Parts, stores and services' },
    { kind: 'pack-sizes', step: 'Stock', order: 30, path: 'items', summary: 'How many a box holds' },
  ],
};
