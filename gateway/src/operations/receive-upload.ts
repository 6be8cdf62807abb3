import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { MAX_UPLOAD_BYTES } from '@fairlead/contracts';
import { codeOf, type FileStore, malformed, type Problem, tooLarge, type UploadedFile } from '@fairlead/service-kit';
import type { FastifyRequest } from 'fastify';

function fileTooLarge(): Problem {
  return tooLarge('too-large', `A file can be at most ${MAX_UPLOAD_BYTES / 2 ** 20} MB. Split this one.`);
}

/** Streams the request's body into the file store. */
export async function receiveUpload({ body, headers }: FastifyRequest, files: FileStore): Promise<UploadedFile> {
  if (!(body instanceof Readable) || headers['content-type']?.startsWith('multipart/')) {
    throw malformed('no-file', 'Send the file itself as the body, with its content type, such as text/csv.');
  }
  if (Number(headers['content-length']) > MAX_UPLOAD_BYTES) throw fileTooLarge();

  const hash = createHash('sha256');
  async function* measured(stream: Readable): AsyncIterable<Buffer> {
    let size = 0;
    // Destroying the stream would close the connection before the refusal is sent.
    for await (const chunk of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_UPLOAD_BYTES) throw fileTooLarge();
      hash.update(chunk);
      yield chunk;
    }
  }

  const key = await files.put('temporary', measured(body)).catch((error: unknown) => {
    throw codeOf(error) === 'ECONNRESET' ? malformed('upload-interrupted', 'The upload broke off.') : error;
  });
  return { key, sha256: hash.digest('hex') };
}
