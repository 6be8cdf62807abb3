import type { Tag } from './tags';

export const LIVE_PATH = '/api/v1/live';

/** The code with which the gateway closes the socket of a session that has ended. */
export const SESSION_ENDED = 4401;

export const liveTiming = {
  heartbeatMs: 25_000,
  timeoutMs: 10_000,
  /** The last delay repeats. */
  reconnectDelaysMs: [1000, 2000, 5000, 10_000],
  pushBuffer: 100,
} as const;

/** All that a browser sends: on connecting, then at each heartbeat. */
export interface Heartbeat {
  accessToken: string;
}

export type Push =
  | { type: 'heartbeat' }
  | { type: 'changed'; tags: Tag[] }
  /** Pushes may have been missed, so nothing cached can be trusted. */
  | { type: 'reset' };
