import { type Feature, route } from '../../shared/routing/feature';

export const importsFeature: Feature = {
  help: 'imports',
  routes: [
    route('csv-templates', () => import('./templates-page'), 'TemplatesPage'),
    route('csv-templates/history', () => import('./history-page'), 'HistoryPage'),
    route('csv-templates/files', () => import('./attach-files-page'), 'AttachFilesPage', 'imports#attach-files'),
  ],
  menu: [{ group: 'Reports', order: 10, label: 'CSV templates', path: 'csv-templates' }],
};
