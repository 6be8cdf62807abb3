import { type Feature, route } from '../../../shared/routing/feature';

export const certificatesFeature: Feature = {
  help: 'vessels#keep-ship-certificates',
  routes: [
    route('ship-certificates', () => import('./certificates-page'), 'ShipCertificatesPage'),
    route('ship-certificates/new', () => import('./certificate-forms'), 'NewShipCertificatePage'),
    route('ship-certificates/:id', () => import('./certificate-page'), 'ShipCertificatePage'),
  ],
  menu: [
    {
      group: 'Compliance',
      order: 10,
      label: 'Ship certificates',
      path: 'ship-certificates?current=true',
      needs: 'vessel.read',
    },
  ],
  linkedForms: [{ address: /\/ship-certificates\/new/, needs: 'ship-certificate.write' }],
  imports: [
    {
      kind: 'ship-certificates',
      step: 'Vessels and crew',
      order: 50,
      path: 'ship-certificates',
      summary: 'With their surveys',
    },
  ],
};
