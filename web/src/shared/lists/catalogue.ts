import type { ListCatalogue } from '@fairlead/web-kit';
import { documentWork } from './document-work';
import { masterWork } from './master-work';
import { references } from './references';

export const catalogue: ListCatalogue = {
  references,
  filterLabels: {
    aboard: 'Aboard today',
    awaitingAccess: 'With no role yet',
    code: 'Exact code',
    control: 'Control accounts',
    current: 'Current only',
    due: 'With an open work order',
    held: 'With readings to review',
    inLibrary: 'In the library',
    located: 'Has a site or an asset',
    mine: 'Mine only',
    receivable: 'With goods still to come',
    short: 'Short of parts',
    top: 'Top level only',
    unapplied: 'With credit left',
    unbilled: 'Still to bill',
    unclosed: 'Not closed yet',
    view: 'Standing',
  },
  textFilters: ['code', 'category', 'currency', 'barcode', 'tag', 'year'],
  twoWayFlags: ['active', 'read', 'acknowledged', 'exported', 'located'],
  bulkWork: [...documentWork, ...masterWork],
};
