import { API_ROOT, operations } from '@fairlead/contracts';
import { Problem } from '@fairlead/service-kit';
import type { FastifyInstance } from 'fastify';

/** Anyone may try a link, and each visit is written to the trail, so all links share a much lower limit. */
export function limitLinks(http: FastifyInstance, perMinute: number): void {
  const routes = new Set(operations.flatMap(({ behindLink, path }) => (behindLink && path ? API_ROOT + path : [])));
  const count = http.createRateLimit({ max: perMinute, timeWindow: 60_000 });

  http.addHook('onRequest', async (request, reply) => {
    if (!routes.has(request.routeOptions.url ?? '')) return;
    const limit = await count(request);
    if (limit.isAllowed || !limit.isExceeded) return;
    void reply.header('retry-after', limit.ttlInSeconds);
    const detail = `One address may use links ${perMinute} times a minute. Wait ${limit.ttlInSeconds} seconds.`;
    throw new Problem(429, 'too-many-requests', detail);
  });
}
