import { type Feature, route } from '../../../shared/routing/feature';

export const metersFeature: Feature = {
  help: 'assets#read-a-meter',
  routes: [
    route('assets/meters', () => import('./meters-page'), 'MetersPage'),
    route('assets/meters/:id', () => import('./meter-page'), 'MeterPage'),
  ],
  menu: [{ group: 'Assets', order: 40, label: 'Meters', path: 'assets/meters', needs: 'asset.read' }],
  imports: [
    { kind: 'meters', step: 'Assets', order: 30, path: 'assets/meters', summary: 'Hour counters and other meters' },
    {
      kind: 'meter-readings',
      step: 'Assets',
      order: 40,
      path: 'assets/meters',
      summary: 'Earlier readings, which give the daily rate',
    },
  ],
  aboardMenu: [{ order: 30, label: 'Meters', path: 'assets/meters', needs: 'asset.read' }],
};
