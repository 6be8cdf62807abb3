import { createHash } from 'node:crypto';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** Chakra adds an empty style element and fills it through the CSS object model, so no inline style need be allowed. */
const EMPTY_ELEMENT = `'sha256-${createHash('sha256').digest('base64')}'`;

/** A script or an answer of the API needs nothing allowed, and a page's policies would be a third of its headers. */
const NOTHING_ALLOWED = "default-src 'none';frame-ancestors 'none'";
const NEVER_A_PAGE = /^(application\/(json|x-ndjson|javascript)|text\/(css|javascript)|font\/woff2)\b/;

export async function setHeaders(http: FastifyInstance): Promise<void> {
  await http.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        baseUri: ["'none'"],
        // A document that is kept on a device is shown from there.
        frameSrc: ["'self'", 'blob:'],
        imgSrc: ["'self'", 'data:', 'blob:'],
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
      'permissions-policy': 'camera=(self), microphone=(), geolocation=(), payment=(), usb=()',
    });
    done();
  });
  http.addHook('onSend', (request, reply, payload, done) => {
    const isUsersFile = reply.hasHeader('content-disposition');
    // A worker runs under its script's policy, and the service worker must fetch the app's files.
    const isWorker = request.url === '/service-worker.js';
    if (!isUsersFile && !isWorker && NEVER_A_PAGE.test(String(reply.getHeader('content-type')))) {
      reply.header('content-security-policy', NOTHING_ALLOWED).removeHeader('permissions-policy');
    }
    done(null, payload);
  });
}
