export { dispatchFeature } from './dispatch/dispatch.feature';
export { jobsFeature } from './jobs/jobs.feature';
export { logsFeature } from './logs/logs.feature';
export { riskFeature } from './risk/risk.feature';
