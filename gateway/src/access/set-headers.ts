import { createHash } from 'node:crypto';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** Chakra adds an empty style element and fills it through the CSS object model, so no inline style need be allowed. */
const EMPTY_ELEMENT = `'sha256-${createHash('sha256').digest('base64')}'`;

export async function setHeaders(http: FastifyInstance): Promise<void> {
  await http.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        baseUri: ["'none'"],
        fontSrc: ["'self'"],
        styleSrc: ["'self'", EMPTY_ELEMENT],
        // It would break an install that is reached by plain HTTP on a ship's own network.
        upgradeInsecureRequests: null,
      },
    },
  });
  http.addHook('onRequest', (request, reply, done) => {
    reply.headers({
      'x-request-id': request.id,
      'cache-control': 'no-store',
      'permissions-policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
    });
    done();
  });
}
