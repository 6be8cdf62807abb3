import type { Readable } from 'node:stream';
import type { StoredFile } from '@fairlead/contracts';
import { create as disposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';

/** Whatever a file holds, it gets no origin to run in. */
const INERT = "sandbox; default-src 'none'";
/** Browsers' PDF viewers don't start in a sandbox. The content type, which is never sniffed, keeps a page out. */
const SHOWN = "default-src 'none'; object-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'self'";

export async function sendFile(
  reply: FastifyReply,
  { name, contentType, inline, cacheControl }: Omit<StoredFile, 'key' | 'temporary'>,
  content: Readable,
): Promise<void> {
  await reply
    .code(200)
    .type(contentType)
    .headers({
      'content-disposition': disposition(name.replace(/[/\\]/g, '_'), { type: inline ? 'inline' : 'attachment' }),
      'content-security-policy': inline ? SHOWN : INERT,
      'x-frame-options': 'SAMEORIGIN',
      'cache-control': cacheControl ?? 'no-store',
    })
    .send(content);
}
