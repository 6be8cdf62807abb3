import { onDemand } from '../shell/on-demand';

export const jobRoutes = [
  onDemand('jobs', () => import('./jobs-page'), 'JobsPage'),
  onDemand('jobs/timeline', () => import('./timeline-page'), 'TimelinePage'),
  onDemand('jobs/new', () => import('./job-form-pages'), 'NewJobPage'),
  onDemand('jobs/:id', () => import('./job-page'), 'JobPage'),
  onDemand('jobs/:id/edit', () => import('./job-form-pages'), 'EditJobPage'),
  onDemand('job-logs', () => import('./logs/logs-page'), 'LogsPage'),
  onDemand('job-logs/new', () => import('./logs/log-form-pages'), 'NewLogPage'),
  onDemand('job-logs/:id', () => import('./logs/log-page'), 'LogPage'),
  onDemand('job-logs/:id/edit', () => import('./logs/log-form-pages'), 'EditLogPage'),
];
