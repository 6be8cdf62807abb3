import { Counter, Gauge, Histogram } from 'prom-client';

export const ingestMetrics = {
  waiting: new Gauge({
    name: 'fairlead_ingest_waiting_messages',
    help: 'Messages that have arrived, and are not yet stored and acknowledged',
  }),
  stored: new Counter({ name: 'fairlead_ingest_messages_total', help: 'Messages that were stored and acknowledged' }),
  faults: new Counter({
    name: 'fairlead_ingest_faults_total',
    help: "Faults that were shown on a device's page, such as a malformed message",
  }),
  commits: new Histogram({
    name: 'fairlead_ingest_commit_seconds',
    help: 'How long a group of messages took to store',
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
  }),
};
