import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { MAX_UPLOAD_BYTES } from '@fairlead/contracts';
import { type FileStore, malformed, Problem, tooLarge, type UploadedFile } from '@fairlead/service-kit';
import type { FastifyRequest } from 'fastify';

/** Streams the request's body into the file store. */
export async function receiveUpload(
  { body, headers }: FastifyRequest,
  files: FileStore,
  maxBytes = MAX_UPLOAD_BYTES,
): Promise<UploadedFile> {
  const fileTooLarge = (): Problem =>
    tooLarge('too-large', `A file can be at most ${maxBytes / 2 ** 20} MB. Split this one.`);
  if (!(body instanceof Readable) || headers['content-type']?.startsWith('multipart/')) {
    throw malformed('no-file', 'Send the file itself as the body, with its content type, such as text/csv.');
  }
  if (Number(headers['content-length']) > maxBytes) throw fileTooLarge();

  const hash = createHash('sha256');
  let size = 0;
  async function* measured(stream: Readable): AsyncIterable<Buffer> {
    try {
      // Destroying the stream would close the connection before the refusal is sent.
      for await (const chunk of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > maxBytes) throw fileTooLarge();
        hash.update(chunk);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Problem ? error : malformed('upload-interrupted', 'The upload broke off.');
    }
  }

  const key = await files.put('temporary', measured(body));
  return { key, size, sha256: hash.digest('hex') };
}
