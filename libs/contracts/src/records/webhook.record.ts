import { pageUnder, recordType } from '../platform/record-type';

export const webhook = recordType({
  name: 'webhook',
  label: 'Webhook',
  service: 'records',
  page: pageUnder('admin/webhooks'),
  permission: 'webhook.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['paused', 'resumed', 'secret-rotated', 'tested', 'replayed'],
  tags: ['Webhook'],
  permissions: {
    'webhook.read': { allows: 'See webhooks and their deliveries', roles: [] },
    'webhook.write': {
      allows: 'Send what they may see to other programs, by webhooks',
      roles: [],
      alsoSees: ['user.read'],
    },
  },
});
