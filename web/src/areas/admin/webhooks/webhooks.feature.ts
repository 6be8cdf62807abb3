import { type Feature, route } from '../../../shared/routing/feature';

export const webhooksFeature: Feature = {
  help: 'webhooks',
  routes: [
    route('admin/webhooks', () => import('./webhooks-page'), 'WebhooksPage'),
    route('admin/webhooks/:id', () => import('./webhook-page'), 'WebhookPage'),
  ],
  menu: [{ group: 'Admin', order: 104, label: 'Webhooks', path: 'admin/webhooks', needs: 'webhook.read' }],
};
