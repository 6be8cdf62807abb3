import { type Feature, route } from '../../../shared/routing/feature';

export const fitnessCertificatesFeature: Feature = {
  help: 'insurance#keep-fitness-certificates',
  routes: [route('assets/fitness-certificates/:id?', () => import('./certificates-page'), 'CertificatesPage')],
  menu: [
    {
      group: 'Assets',
      order: 60,
      label: 'Fitness certificates',
      path: 'assets/fitness-certificates?view=current',
      needs: 'asset.read',
    },
  ],
  linkedForms: [{ address: /\/fitness-certificates\/(new|.*\?renew)/, needs: 'fitness-certificate.write' }],
  imports: [
    {
      kind: 'fitness-certificates',
      step: 'Assets',
      order: 60,
      path: 'assets/fitness-certificates',
      summary: 'Load tests and inspections',
    },
  ],
};
