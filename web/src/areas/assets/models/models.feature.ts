import { type Feature, route } from '../../../shared/routing/feature';

export const modelsFeature: Feature = {
  help: 'spares',
  routes: [
    route('assets/models/:id?', () => import('./models-page'), 'ModelsPage', 'spares#describe-a-model'),
    route(
      'assets/model-jobs/new',
      () => import('./model-job-form-pages'),
      'NewModelJobPage',
      'spares#give-sisters-the-same-jobs',
    ),
    route(
      'assets/model-jobs/:id',
      () => import('./model-job-page'),
      'ModelJobPage',
      'spares#give-sisters-the-same-jobs',
    ),
    route(
      'assets/model-jobs/:id/edit',
      () => import('./model-job-form-pages'),
      'EditModelJobPage',
      'spares#give-sisters-the-same-jobs',
    ),
    route(
      'reports/parts-forecast',
      () => import('./parts-forecast-page'),
      'PartsForecastPage',
      'spares#order-parts-in-time',
    ),
  ],
  menu: [{ group: 'Assets', order: 43, label: 'Equipment models', path: 'assets/models', needs: 'asset.read' }],
  imports: [
    { kind: 'equipment-models', step: 'Assets', order: 15, path: 'assets/models', summary: 'By maker and type' },
    {
      kind: 'model-parts',
      step: 'Maintenance',
      order: 5,
      path: 'assets/models',
      summary: 'What is fitted to each model',
    },
    {
      kind: 'model-jobs',
      step: 'Maintenance',
      order: 6,
      path: 'assets/models',
      summary: 'Apply each to its assets afterwards',
    },
    {
      kind: 'model-job-parts',
      step: 'Maintenance',
      order: 7,
      path: 'assets/models',
      summary: 'What each standard job takes',
    },
  ],
};
