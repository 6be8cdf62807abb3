import { Problem } from '@fairlead/service-kit';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';

const WINDOW_SECONDS = 10;

/** Each gateway counts for itself, so this costs no round trip. The window lets a page's burst through. */
export async function limitRate(http: FastifyInstance, perSecond: number): Promise<void> {
  await http.register(rateLimit, {
    max: perSecond * WINDOW_SECONDS,
    timeWindow: WINDOW_SECONDS * 1000,
    allowList: ({ url }) => url === '/healthz' || url === '/readyz',
    errorResponseBuilder: (_request, { max, after }) =>
      new Problem(
        429,
        'too-many-requests',
        `One address may send ${max} requests in ${WINDOW_SECONDS} seconds. Wait ${after}.`,
      ),
  });
}
