import { Counter, Histogram } from 'prom-client';
import { log } from '../runtime/log';

/** It has a level of its own. */
export const requestLog = log.child({});

const labelNames = ['part', 'operation'] as const;

const answered = new Counter({
  name: 'fairlead_requests_total',
  help: 'Requests that were answered, by HTTP status',
  labelNames: [...labelNames, 'status'],
});

const latency = new Histogram({
  name: 'fairlead_request_seconds',
  help: 'How long requests took',
  labelNames,
  buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
});

export interface Answered {
  /** The gateway or a service. */
  part: string;
  /** A route's pattern or a subject, and never an address, which may hold a token or what someone searched for. */
  operation: string;
  requestId: string;
  callerId?: string;
  status: number;
  ms: number;
}

/** The id of an anonymous request is left out too, since a device sends named steps under the same one. */
export function noteAnswer(answer: Answered, { mayBeAnonymous = false } = {}): void {
  const { part, operation, status, ms } = answer;
  answered.inc({ part, operation, status });
  latency.observe({ part, operation }, ms / 1000);
  requestLog.info({ ...(mayBeAnonymous ? { part, operation, status } : answer), ms: Math.round(ms) }, 'Answered');
}
