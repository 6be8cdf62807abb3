import { type Feature, route } from '../../../shared/routing/feature';

export const rulesFeature: Feature = {
  help: 'vessels#adapt-the-rules-to-your-flag',
  routes: [
    route('marine/rules', () => import('./limits-page'), 'LimitsPage'),
    route('marine/ranks/:id?', () => import('./registers'), 'RanksPage'),
    route('marine/certificate-types/:id?', () => import('./registers'), 'CertificateTypesPage'),
    route('marine/ship-certificate-types/:id?', () => import('./registers'), 'ShipCertificateTypesPage'),
    route('marine/requirements/:id?', () => import('./requirements-page'), 'RequirementsPage'),
    route('marine/permit-types/:id?', () => import('./permit-types-page'), 'PermitTypesPage'),
  ],
  menu: [{ group: 'Compliance', order: 30, label: 'Rules', path: 'marine/rules', needs: 'vessel.read' }],
  imports: [
    {
      kind: 'ranks',
      step: 'Vessels and crew',
      order: 10,
      path: 'marine/ranks',
      summary: 'Only those that the usual list lacks',
    },
    {
      kind: 'certificate-types',
      step: 'Vessels and crew',
      order: 20,
      path: 'marine/certificate-types',
      summary: 'Of crew documents. Only those that the usual list lacks',
    },
    {
      kind: 'ship-certificate-types',
      step: 'Vessels and crew',
      order: 30,
      path: 'marine/ship-certificate-types',
      summary: 'Only those that the usual list lacks',
    },
  ],
};
