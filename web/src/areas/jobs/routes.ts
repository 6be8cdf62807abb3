import { onDemand } from '../../shared/routing/on-demand';

export const jobRoutes = [
  onDemand('jobs', () => import('./jobs/jobs-page'), 'JobsPage'),
  onDemand('jobs/timeline', () => import('./jobs/timeline-page'), 'TimelinePage'),
  onDemand('jobs/new', () => import('./jobs/job-form-pages'), 'NewJobPage'),
  onDemand('jobs/:id', () => import('./jobs/job-page'), 'JobPage'),
  onDemand('jobs/:id/edit', () => import('./jobs/job-form-pages'), 'EditJobPage'),
  onDemand('job-logs', () => import('./logs/logs-page'), 'LogsPage'),
  onDemand('job-logs/new', () => import('./logs/log-form-pages'), 'NewLogPage'),
  onDemand('job-logs/:id', () => import('./logs/log-page'), 'LogPage'),
  onDemand('job-logs/:id/edit', () => import('./logs/log-form-pages'), 'EditLogPage'),
];
