import { pageUnder, recordType } from '../platform/record-type';

export const crewDocument = recordType({
  name: 'crew-document',
  label: 'Crew document',
  service: 'marine',
  page: pageUnder('crew-documents'),
  permission: 'crew.read',
  search: true,
  expiries: ['crew-document'],
  renewalPage: (crewId: string, typeId?: string): string =>
    `/dashboard/crew-documents/new?crewId=${crewId}${typeId ? `&typeId=${typeId}` : ''}`,
  imports: ['crew-documents'],
  actions: ['withdrawn'],
});
