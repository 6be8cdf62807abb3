import { type Feature, route } from '../../../shared/routing/feature';

export const documentsFeature: Feature = {
  help: 'documents',
  routes: [
    route('documents', () => import('./documents-page'), 'DocumentsPage'),
    route('documents/:id', () => import('./document-page'), 'DocumentPage'),
  ],
  menu: [{ group: 'Dashboard', order: 20, label: 'Documents', path: 'documents', needs: 'document.read' }],
  linkedForms: [{ address: /\/documents\/.*\?renew/, needs: 'document.write' }],
  aboardMenu: [{ order: 110, label: 'Documents', path: 'documents', needs: 'document.read' }],
};
