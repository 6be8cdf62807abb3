import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const document = recordType({
  name: 'document',
  label: 'Document',
  service: 'records',
  page: pageUnder('documents'),
  permission: 'document.read',
  search: true,
  expiries: [
    'document',
    'certificate',
    'contract',
    'drawing',
    'insurance',
    'invoice',
    'manual',
    'permit',
    'photo',
    'quotation',
    'report',
  ],
  renewalPage: (id: string): string => `/dashboard/documents/${id}?renew`,
  imports: [],
  actions: ['deleted', 'restored', 'previewed', 'downloaded', 'moved', 'uploaded', 'renewed', 'revised'],
  tags: ['Document'],
  permissions: {
    'document.read': { allows: 'See and download the documents of the records that they may open', roles: everyRole },
    'document.write': { allows: 'Upload, change, delete and restore documents', roles: everyRole },
  },
});
