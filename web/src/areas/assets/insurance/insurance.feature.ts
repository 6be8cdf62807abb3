import { type Feature, route } from '../../../shared/routing/feature';

export const insuranceFeature: Feature = {
  help: 'insurance',
  routes: [
    route('assets/insurance', () => import('./insurance-page'), 'InsurancePage'),
    route('assets/insurance/:id', () => import('./policy-page'), 'PolicyPage'),
  ],
  menu: [
    { group: 'Assets', order: 50, label: 'Insurance', path: 'assets/insurance?view=current', needs: 'insurance.read' },
  ],
  linkedForms: [{ address: /\/insurance\b.*[?&](re)?new/, needs: 'insurance.write' }],
  imports: [
    {
      kind: 'insurance-policies',
      step: 'Assets',
      order: 50,
      path: 'assets/insurance',
      summary: 'With the assets that they cover',
    },
  ],
};
