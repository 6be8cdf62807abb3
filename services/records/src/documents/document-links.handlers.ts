import {
  type Caller,
  documents,
  type Input,
  type Output,
  type Person,
  type StoredFile,
  toHttpCall,
} from '@fairlead/contracts';
import { safeTypeOf } from '@fairlead/rules';
import { ANONYMOUS, type Call, clock, forbidden, Handles, notFound, personOf, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DocumentEntity, DocumentFileEntity } from './document.entity';
import { inUse } from './documents.queries';

const LINK_KEY = 'document-link';
const LINK_LIFE = { minutes: 5 };

/** What a link's token holds, sealed. */
interface Pass {
  fileId: string;
  preview: boolean;
  by: Person;
  expiresAt: string;
}

function readPass({ keys }: Call, token: string): Pass | undefined {
  try {
    return JSON.parse(keys.open(LINK_KEY, Buffer.from(token, 'base64url'))) as Pass;
  } catch {
    return undefined;
  }
}

/**
 * The first to look at a report's photo is likely to be whoever filed it, so the trail names none of them. Who has seen
 * an injury is for auditors to know.
 */
function readerOf({ holder }: DocumentEntity, caller: Caller): Person {
  return holder?.type === 'safety-report' && holder.permission !== 'injury.read' ? ANONYMOUS : personOf(caller);
}

@Controller()
export class DocumentLinkHandlers {
  @Handles(documents.link)
  async link(input: Input<typeof documents.link>, call: Call): Promise<Output<typeof documents.link>> {
    const { caller } = call;
    const document = inUse(await call.get(DocumentEntity, input.id), caller);

    const { fileVersion = document.fileVersion, preview } = input;
    const file = await select(call.db, DocumentFileEntity, { documentId: document.id, fileVersion }).getOne();
    if (!file) throw notFound();

    const expiresAt = clock.now().plus(LINK_LIFE).toISO();
    const pass: Pass = { fileId: file.id, preview, by: readerOf(document, caller), expiresAt };
    const token = call.keys.seal(LINK_KEY, JSON.stringify(pass)).toString('base64url');
    return { url: toHttpCall(documents.file, { token }).url, expiresAt };
  }

  @Handles(documents.file)
  async file({ token }: Input<typeof documents.file>, call: Call): Promise<StoredFile> {
    const pass = readPass(call, token);
    if (!pass || pass.expiresAt <= clock.instant()) {
      throw forbidden('link-expired', 'This link has run out, or is not whole. Open the document for a new one.');
    }
    const { key, documentId, fileName, fileVersion } = await select(call.db, DocumentFileEntity, {
      id: pass.fileId,
    }).getOneOrFail();
    const document = await call.get(DocumentEntity, documentId);
    if (document.deleted) throw notFound();

    const safeType = safeTypeOf(fileName);
    const inline = pass.preview && safeType !== undefined;
    const changes = Object.entries({ fileName, fileVersion }).map(([field, to]) => ({ field, to }));
    await call.commit([], (work) =>
      work.note({ ...document.describe(), id: documentId }, inline ? 'previewed' : 'downloaded', changes, {
        actor: pass.by,
      }),
    );
    return {
      key,
      name: fileName,
      contentType: safeType ?? 'application/octet-stream',
      inline,
      cacheControl: 'private, max-age=3600',
      temporary: false,
    };
  }
}
