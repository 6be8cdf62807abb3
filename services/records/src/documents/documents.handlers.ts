import { randomUUID } from 'node:crypto';
import { type ActionOf, documents, type Input, type KeptDocument, safetyReports } from '@fairlead/contracts';
import {
  ANONYMOUS,
  assign,
  conflict,
  Handles,
  personOf,
  refused,
  ServiceRuntime,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { DocumentEntity, DocumentFileEntity } from './document.entity';
import { changeable, controlled, inUse, showDocument } from './documents.queries';
import { file, type Filing, lookUpFirstFiling, lookUpRefiling, lookUpReport } from './filing';

type Documents = typeof documents;

@Controller()
export class DocumentHandlers {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  @Handles(documents.create, lookUpFirstFiling)
  create(draft: Input<Documents['create']>, work: UnitOfWork, filing: Filing): Promise<KeptDocument> {
    const owner = personOf(work.caller);
    const { fileName, title = fileName, category, tags, keptAboard, issuedOn, expiresOn } = draft;
    const document = assign(new DocumentEntity(), {
      id: work.stepRecordId,
      title,
      category,
      tags,
      // A model's manuals and drawings are wanted where its machines are.
      keptAboard: keptAboard ?? filing.record?.type === 'equipment-model',
      issuedOn,
      expiresOn,
      owner,
    });
    file(work, document, filing);
    return this.keepFile(work, document, fileName, 'uploaded');
  }

  /** No photo of a report says who added it, or what its file was called, so none can give an anonymous reporter away. */
  @Handles(safetyReports.addPhoto, lookUpReport)
  async addReportPhoto(
    { format }: Input<typeof safetyReports.addPhoto>,
    work: UnitOfWork,
    filing: Filing,
  ): Promise<Record<string, never>> {
    work.nameNobody();
    const document = assign(new DocumentEntity(), { title: 'Photo', category: 'photo', owner: ANONYMOUS });
    file(work, document, filing);
    await this.keepFile(work, document, `Photo.${format}`, 'uploaded');
    return {};
  }

  @Handles(documents.addVersion)
  async addVersion(input: Input<Documents['addVersion']>, work: UnitOfWork): Promise<KeptDocument> {
    const { fileName, issuedOn, expiresOn } = input;
    const document = await lockInUse(work, input);
    if (document.manualRevision !== null) throw controlled(document);
    const isRenewal = expiresOn && document.expiresOn && expiresOn > document.expiresOn;
    return this.keepFile(work, assign(document, { issuedOn, expiresOn }), fileName, isRenewal ? 'renewed' : 'revised');
  }

  @Handles(documents.update, lookUpRefiling)
  async update(input: Input<Documents['update']>, work: UnitOfWork, filing: Filing): Promise<KeptDocument> {
    const { title, category, tags, keptAboard, issuedOn, expiresOn } = input;
    const document = assign(await lockInUse(work, input), { title, category, tags, keptAboard, issuedOn, expiresOn });
    const { recordId } = document;
    file(work, document, filing);
    return showDocument(work, await save(work, document, document.recordId === recordId ? 'changed' : 'moved'));
  }

  @Handles(documents.delete)
  async delete(input: Input<Documents['delete']>, work: UnitOfWork): Promise<KeptDocument> {
    const document = await lockInUse(work, input);
    return showDocument(work, await work.save(assign(document, { deleted: true }), 'deleted'));
  }

  @Handles(documents.restore)
  async restore(input: Input<Documents['restore']>, work: UnitOfWork): Promise<KeptDocument> {
    const document = changeable(await work.lock(DocumentEntity, input), work.caller);
    if (!document.deleted) throw conflict('wrong-state', `${document.title} is not deleted.`);
    return showDocument(work, await work.save(assign(document, { deleted: false }), 'restored'));
  }

  /** The file leaves the temporary shelf only once nothing can refuse it. */
  private async keepFile(
    work: UnitOfWork,
    document: DocumentEntity,
    fileName: string,
    action: ActionOf<'document'>,
  ): Promise<KeptDocument> {
    const { key, size, sha256 } = work.upload;
    if (size === 0) throw refused('empty-file', `${fileName} is empty. Check the file, and upload it again.`);

    const facts = { fileName, size, fileVersion: document.fileVersion + 1 };
    await save(work, assign(document, facts), action);
    await work.db.insert(DocumentFileEntity, {
      ...facts,
      id: randomUUID(),
      documentId: document.id,
      key: await this.runtime.files.move(key, 'documents'),
      sha256,
      uploadedBy: work.actor ?? ANONYMOUS,
      uploadedAt: document.updatedAt,
    });
    return showDocument(work, document);
  }
}

async function lockInUse(work: UnitOfWork, which: { id: string; version?: number }): Promise<DocumentEntity> {
  return inUse(changeable(await work.lock(DocumentEntity, which), work.caller), work.caller);
}

function save(work: UnitOfWork, document: DocumentEntity, action: ActionOf<'document'>): Promise<DocumentEntity> {
  const { issuedOn, expiresOn } = document;
  if (issuedOn && expiresOn && expiresOn < issuedOn) {
    const detail = `It can't expire on ${expiresOn}, before its issue on ${issuedOn}. Correct one of the dates.`;
    throw refused('expires-before-issue', detail, 'expiresOn');
  }
  document.tags = [...new Set(document.tags)];
  return work.save(document, action);
}
