import { type Feature, route } from '../../../shared/routing/feature';

export const jobsFeature: Feature = {
  help: 'jobs',
  routes: [
    route('jobs', () => import('./jobs-page'), 'JobsPage'),
    route('jobs/timeline', () => import('./timeline-page'), 'TimelinePage'),
    route('jobs/new', () => import('./job-form-pages'), 'NewJobPage'),
    route('jobs/:id', () => import('./job-page'), 'JobPage'),
    route('jobs/:id/edit', () => import('./job-form-pages'), 'EditJobPage'),
  ],
  menu: [{ group: 'Jobs', order: 10, label: 'Timeline', path: 'jobs/timeline', needs: 'job.read' }],
};
