import { pageUnder, recordType } from '../platform/record-type';

export const formTemplate = recordType({
  name: 'form',
  label: 'Form',
  service: 'marine',
  page: pageUnder('forms'),
  permission: 'safety.read',
  search: true,
  expiries: [],
  imports: ['form-questions'],
  actions: ['activated', 'deactivated', 'published'],
  tags: ['Form'],
  permissions: {
    'form.write': { allows: 'Build and publish checklists and forms', roles: [], alsoSees: ['safety.read'] },
  },
});
