import { documents, type KeptDocument } from '@fairlead/contracts';
import type { Shore } from '../environment';
import type { Seal } from '../storage/sealing';
import { allOf, type DeviceStorage } from '../storage/storage';

/** Over a slow link only a file that takes under half a minute is fetched. */
const MOST_BYTES_WHEN_SLOW = 200_000;

function nameOf({ id, fileVersion }: Pick<KeptDocument, 'id' | 'fileVersion'>): string {
  return `${id} ${fileVersion}`;
}

/** The files of the documents that are marked for aboard. */
export class KeptDocuments {
  /** How many are marked, and not on the device yet. */
  lacking = 0;

  constructor(
    private readonly storage: DeviceStorage,
    private readonly userId: string,
    private readonly seal: Seal,
  ) {}

  async fileOf(document: KeptDocument): Promise<ArrayBuffer | undefined> {
    const sealed = await this.storage.get('documents', [this.userId, nameOf(document)]);
    return sealed && this.seal.openBytes(sealed);
  }

  /** Drops the files that are no longer wanted, and returns the documents whose files are still to be fetched. */
  async tidy(wanted: readonly KeptDocument[]): Promise<KeptDocument[]> {
    const held = new Set((await this.storage.getAllKeys('documents', allOf(this.userId))).map(([, name]) => name));
    const lacking = wanted.filter((document) => !held.delete(nameOf(document)));
    for (const name of held) await this.storage.delete('documents', [this.userId, name]);
    this.lacking = lacking.length;
    return lacking;
  }

  /** The smallest come first. */
  async fetch(wanted: readonly KeptDocument[], shore: Shore, isSlow: boolean): Promise<void> {
    const lacking = (await this.tidy(wanted)).filter(({ size }) => !isSlow || size <= MOST_BYTES_WHEN_SLOW);
    for (const document of lacking.sort((a, b) => a.size - b.size)) {
      const { url } = await shore.call(documents.link, { id: document.id, fileVersion: document.fileVersion });
      const sealed = await this.seal.closeBytes(await shore.fetchFile(url));
      if (!(await this.storage.getKey('people', this.userId))) return;
      await this.storage.put('documents', sealed, [this.userId, nameOf(document)]);
      this.lacking -= 1;
    }
  }
}
