import { type Feature, route } from '../../../shared/routing/feature';

export const documentsFeature: Feature = {
  help: 'crew#enter-or-renew-a-document',
  routes: [
    route('crew-documents', () => import('./documents-page'), 'CrewDocumentsPage'),
    route('crew-documents/new', () => import('./new-document-page'), 'NewCrewDocumentPage'),
    route('crew-documents/:id', () => import('./document-page'), 'CrewDocumentPage'),
    route('cert-matrix', () => import('./matrix-page'), 'MatrixPage', 'crew#see-who-lacks-what'),
  ],
  menu: [
    {
      group: 'Compliance',
      order: 20,
      label: 'Crew documents',
      path: 'crew-documents?current=true',
      needs: 'crew.read',
    },
    { group: 'Marine', order: 30, label: 'Certificate matrix', path: 'cert-matrix', needs: 'crew.read' },
  ],
  linkedForms: [{ address: /\/crew-documents\/new/, needs: 'crew.write' }],
  imports: [
    {
      kind: 'crew-documents',
      step: 'Vessels and crew',
      order: 70,
      path: 'crew-documents',
      summary: 'Certificates, medicals and passports',
    },
  ],
};
