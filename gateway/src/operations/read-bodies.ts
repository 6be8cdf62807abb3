import { API_ROOT, operations } from '@fairlead/contracts';
import { malformed, messageOf } from '@fairlead/service-kit';
import type { FastifyInstance } from 'fastify';

const MAX_JSON_BYTES = 512 * 1024;

const documentRoutes = new Set(operations.filter(({ maxBytes }) => maxBytes).map(({ path = '' }) => API_ROOT + path));

const textRoutes = new Set(operations.filter(({ textBody }) => textBody).map(({ path = '' }) => API_ROOT + path));
const UNREAD_TEXT = 'text/x-unread';

/** JSON is parsed. Any other body stays a stream, for an upload to take or for a command to refuse. */
export function readBodies(http: FastifyInstance): void {
  http.removeAllContentTypeParsers();
  http.addContentTypeParser('*', (_request, stream, done) => done(null, stream));
  http.addHook('onRequest', ({ headers, routeOptions }, _reply, done) => {
    // A document is kept as it is, even one that holds JSON.
    if (documentRoutes.has(routeOptions.url ?? '') && !headers['content-type']?.startsWith('multipart/')) {
      headers['content-type'] = 'application/octet-stream';
    }
    if (textRoutes.has(routeOptions.url ?? '')) headers['content-type'] = UNREAD_TEXT;
    done();
  });

  http.addContentTypeParser<Buffer>(
    UNREAD_TEXT,
    { parseAs: 'buffer', bodyLimit: MAX_JSON_BYTES },
    (_request, bytes, done) => done(null, new TextDecoder().decode(bytes)),
  );

  http.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string', bodyLimit: MAX_JSON_BYTES },
    (_request, text, done) => {
      try {
        // A verb such as submit needs no input, and clients send the header all the same.
        done(null, text === '' ? undefined : JSON.parse(text));
      } catch (error) {
        done(malformed('malformed', `The body is not valid JSON: ${messageOf(error)}`));
      }
    },
  );
}
