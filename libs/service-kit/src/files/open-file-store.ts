import type { RuntimeSettings } from '../runtime/settings';
import type { FileStore } from './file-store';
import { FolderStore } from './folder-store';
import { S3Store } from './s3-store';

export function openFileStore({ s3Url, filesFolder }: Pick<RuntimeSettings, 's3Url' | 'filesFolder'>): FileStore {
  return s3Url ? new S3Store(s3Url) : new FolderStore(filesFolder);
}
