import { API_ROOT } from '@fairlead/contracts';
import type { FastifyInstance } from 'fastify';
import { openApiDocument } from './openapi';

const DOCUMENT_PATH = `${API_ROOT}/openapi.json`;

/** The build copies Swagger UI in among the web app's assets, so the page loads nothing from another host. */
const page = (version: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Fairlead API</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/assets/swagger-ui.css?v=${version}" />
  </head>
  <body>
    <main id="reference"></main>
    <script src="/assets/swagger-ui-bundle.js?v=${version}"></script>
    <script src="/api/docs/start.js"></script>
  </body>
</html>`;

const start = `SwaggerUIBundle({ url: '${DOCUMENT_PATH}', dom_id: '#reference', validatorUrl: null, filter: true });`;

export function serveApiReference(http: FastifyInstance, version: string): void {
  let document: object | undefined;
  http.get(DOCUMENT_PATH, () => (document ??= openApiDocument(version)));
  http.get('/api/docs', (_request, reply) => reply.type('text/html; charset=utf-8').send(page(version)));
  http.get('/api/docs/start.js', (_request, reply) => reply.type('text/javascript').send(start));
}
