import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { S3 } from '@aws-sdk/client-s3';
import { Problem, unavailable } from '@fairlead/rules';
import { messageOf } from '../problems/failures';
import { log } from '../runtime/log';
import type { FileStore, ListedFile, StorageArea } from './file-store';

/** A bucket at `https://key:secret@host/bucket?region=eu-west-1`. The client is loaded on first use. */
export class S3Store implements FileStore {
  private readonly url: URL;
  private readonly Bucket: string;
  private client: Promise<S3> | undefined;

  constructor(url: string) {
    this.url = new URL(url);
    this.Bucket = this.url.pathname.replaceAll('/', '');
  }

  async put(area: StorageArea, content: AsyncIterable<Buffer | string>): Promise<string> {
    const key = `${area}/${randomUUID()}`;
    await this.restore(key, content);
    return key;
  }

  async restore(Key: string, content: AsyncIterable<Buffer | string>): Promise<void> {
    const { Upload } = await import('@aws-sdk/lib-storage');
    const Body = Readable.from(content, { objectMode: false });
    await this.ask((client) => new Upload({ client, params: { Bucket: this.Bucket, Key, Body } }).done());
  }

  async move(key: string, area: StorageArea): Promise<string> {
    const { Bucket } = this;
    const Key = `${area}/${randomUUID()}`;
    await this.ask((client) => client.copyObject({ Bucket, Key, CopySource: `${Bucket}/${key}` }));
    await this.remove(key);
    return Key;
  }

  read(key: string): Readable {
    return Readable.from(this.chunksOf(key), { objectMode: false });
  }

  async remove(Key: string): Promise<void> {
    await this.ask((client) => client.deleteObject({ Bucket: this.Bucket, Key }));
  }

  async *list(area: StorageArea): AsyncIterable<ListedFile> {
    let ContinuationToken: string | undefined;
    do {
      const wanted = { Bucket: this.Bucket, Prefix: `${area}/`, ContinuationToken };
      const page = await this.ask((client) => client.listObjectsV2(wanted));
      for (const { Key: key, Size: size = 0, LastModified: writtenAt } of page.Contents ?? []) {
        if (key && writtenAt) yield { key, size, writtenAt };
      }
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }

  private async *chunksOf(Key: string): AsyncIterable<Buffer> {
    const { Body } = await this.ask((client) => client.getObject({ Bucket: this.Bucket, Key }));
    yield* Body as AsyncIterable<Buffer>;
  }

  private async ask<Answer>(request: (client: S3) => Promise<Answer>): Promise<Answer> {
    try {
      return await request(await (this.client ??= this.connect()));
    } catch (error) {
      if (error instanceof Problem) throw error;
      log.warn(`The file store failed (${messageOf(error)}). Check S3_URL.`);
      throw unavailable('file-store-away', 'The file store is not answering. Try again shortly.');
    }
  }

  private async connect(): Promise<S3> {
    // It would warn on Node 20 about later versions of itself, which nobody who runs Fairlead can act on.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
    const { S3 } = await import('@aws-sdk/client-s3');
    const { origin, username, password, searchParams } = this.url;
    return new S3({
      endpoint: origin,
      region: searchParams.get('region') ?? 'us-east-1',
      credentials: { accessKeyId: decodeURIComponent(username), secretAccessKey: decodeURIComponent(password) },
      // Many compatible servers know neither a bucket in the host's name nor Amazon's newer checksums.
      forcePathStyle: true,
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: { connectionTimeout: 5000, socketTimeout: 60_000 },
    });
  }
}
