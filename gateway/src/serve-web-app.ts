import { join } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Assets have their content's hash in their name. Any other address outside the API is a page of the app. */
export async function serveWebApp(http: FastifyInstance, webFolder: string): Promise<void> {
  await http.register(files, {
    root: join(webFolder, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });

  for (const name of ['service-worker.js', 'manifest.webmanifest', 'icon-192.png', 'icon-512.png']) {
    http.get(`/${name}`, (_request, reply) => reply.sendFile(name, webFolder, { immutable: false, maxAge: 0 }));
  }

  http.get('/*', (request, reply) =>
    request.url.startsWith('/api/')
      ? reply.callNotFound()
      : reply.sendFile('index.html', webFolder, { immutable: false, maxAge: 0 }),
  );
}
