import { API_ROOT, operations } from '@fairlead/contracts';
import { noteAnswer } from '@fairlead/service-kit';
import type { FastifyInstance } from 'fastify';
import type { HttpRequest } from './access/access.guard';

const anonymousRoutes = new Set(
  operations.flatMap(({ mayBeAnonymous, method, path }) =>
    mayBeAnonymous && path ? `${method} ${API_ROOT}${path}` : [],
  ),
);

/** Counts and logs the calls of the API. Probes and the web app's files would only drown them. */
export function watchRequests(http: FastifyInstance): void {
  http.addHook('onResponse', (request, { statusCode: status, elapsedTime: ms }, done) => {
    const { id: requestId, method, url, routeOptions, user } = request as HttpRequest;
    if (url.startsWith(API_ROOT)) {
      const operation = `${method} ${routeOptions.url ?? '*'}`;
      noteAnswer(
        { part: 'gateway', operation, requestId, callerId: user?.id, status, ms },
        { mayBeAnonymous: anonymousRoutes.has(operation) },
      );
    }
    done();
  });
}
