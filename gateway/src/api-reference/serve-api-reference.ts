import { API_ROOT } from '@fairlead/contracts';
import type { FastifyInstance } from 'fastify';
import { openApiDocument, tags } from './openapi';

const DOCUMENT_PATH = `${API_ROOT}/openapi.json`;

const links = tags.map((tag) => `<a href="?tag=${encodeURIComponent(tag)}">${tag}</a>`).join('');

/** The build copies Swagger UI in among the web app's assets, so the page loads nothing from another host. */
const page = (version: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Fairlead API</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/assets/swagger-ui.css?v=${version}" />
    <link rel="stylesheet" href="/api/docs/layout.css" />
  </head>
  <body>
    <nav aria-label="Routes"><a href="${DOCUMENT_PATH}"><b>The whole OpenAPI document</b></a>${links}</nav>
    <main id="reference"></main>
    <script src="/assets/swagger-ui-bundle.js?v=${version}"></script>
    <script src="/api/docs/start.js"></script>
  </body>
</html>`;

const layout = `
  body { margin: 0; }
  nav { box-sizing: border-box; max-height: 30vh; overflow-y: auto; padding: 8px; background: #f4f6f8; }
  nav a { display: block; padding: 5px 8px; color: #0b4a7d; font: 14px sans-serif; text-decoration: none; }
  nav a:hover { background: #dde7f0; }
  @media (min-width: 800px) {
    nav { position: fixed; width: 250px; height: 100vh; max-height: none; }
    #reference { margin-left: 250px; }
  }`;

/** Swagger UI takes many seconds to read the whole document, so the page shows one tag at a time. */
const start = `
  const tag = new URLSearchParams(location.search).get('tag') ?? 'Auth';
  SwaggerUIBundle({ url: '/api/docs/tags/' + encodeURIComponent(tag), dom_id: '#reference', validatorUrl: null });`;

export function serveApiReference(http: FastifyInstance, version: string): void {
  let document: object | undefined;
  http.get(DOCUMENT_PATH, () => (document ??= openApiDocument(version)));
  http.get('/api/docs', (_request, reply) => reply.type('text/html; charset=utf-8').send(page(version)));
  http.get<{ Params: { tag: string } }>('/api/docs/tags/:tag', ({ params }) => openApiDocument(version, params.tag));
  http.get('/api/docs/layout.css', (_request, reply) => reply.type('text/css').send(layout));
  http.get('/api/docs/start.js', (_request, reply) => reply.type('text/javascript').send(start));
}
